"""A ranking of metrics in words, in the terminal and in files."""
