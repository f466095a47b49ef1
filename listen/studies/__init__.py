"""Making studies, and running them."""
