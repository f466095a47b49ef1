"""The demo: synthesized sweeps, and all that Earwitness does with them."""
