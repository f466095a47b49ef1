"""What the answers show about one metric, in each kind of study."""
