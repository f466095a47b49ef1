"""Sending a sweep to a server. It runs with no Django settings and no data folder."""
