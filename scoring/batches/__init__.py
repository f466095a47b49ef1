"""Stored batches: scoring them, confirming their candidates, and exporting them."""
