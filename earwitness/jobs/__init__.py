"""Background jobs: the files sent for them, the work itself, and the worker."""
