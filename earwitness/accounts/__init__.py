"""Researchers' logins."""
