"""The contracts that judge sliders, and what they share."""
