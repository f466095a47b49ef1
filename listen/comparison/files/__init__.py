"""Files of metrics that researchers bring: reading them, and matching their rows to a study."""
