"""Synthesized music, sliders and sweeps with known truth, for the demo, the self-test and benchmarks."""
