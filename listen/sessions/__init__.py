"""A listener's pass through a study."""
