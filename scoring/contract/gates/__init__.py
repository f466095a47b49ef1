"""The gates and limits that the paired and the sampled contract share, and the status that gates give."""
