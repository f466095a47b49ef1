"""The spectral pass: from samples to features, and from two clips to their comparison."""
