"""Metrics against ears.

A metric's `values` are `slider_measures`, `computed` or `uploads`, and `adding` stores the last two.
`ranking` tests them all against a study's answers, which gives `findings`, and `reports` shows the result.
"""
