"""Concepts: their frozen measurements, captions and history."""
