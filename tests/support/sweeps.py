"""Synthesized sweeps."""
