"""From candidates to trials, and from trials to a listener's order."""
