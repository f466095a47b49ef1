"""Researchers' logins, and their tokens for the API."""
