"""Sweeps that no gate can judge, and that are stored for listening."""
