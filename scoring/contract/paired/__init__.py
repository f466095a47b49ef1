"""The paired contract: each clip is compared with the zero clip of its own seed."""
