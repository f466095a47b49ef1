"""Studies, sessions, promotion and the listener's page."""
