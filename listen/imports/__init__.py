"""Answers that another tool collected."""
