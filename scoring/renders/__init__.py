"""Where clips are: the usual names, manifests and patterns. No Django."""
