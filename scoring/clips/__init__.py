"""Stored audio."""
