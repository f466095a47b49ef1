"""The web server, and what runs beside it."""
