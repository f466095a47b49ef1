"""Measuring many clips, each once, on all cores. `pipeline.measure` is the way in."""
