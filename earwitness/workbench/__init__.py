"""The researcher's pages and API, which show scoring and listening together."""
