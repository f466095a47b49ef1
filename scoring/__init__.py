"""Sweeps in, scored batches out: concepts, the clip store and screens."""
