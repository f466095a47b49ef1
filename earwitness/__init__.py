"""The site: settings, URLs, the `earwitness` command, and running a server."""
