"""Metrics against ears: bringing or computing them, testing them against a study, and ranking them."""
