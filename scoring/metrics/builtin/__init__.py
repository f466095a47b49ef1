"""One module for each metric. It is named as the metric is, and defines METRIC."""
