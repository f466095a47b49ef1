"""A survey: a first look at whatever renders someone has. It vetoes nothing and freezes nothing."""
