"""Keeping stored data safe: backups, checks and deletion."""
