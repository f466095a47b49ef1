"""Cases with known truth, sent through the real path from files to verdicts."""
