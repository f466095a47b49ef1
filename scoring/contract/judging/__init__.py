"""What every contract judges with: steps along a concept, reach, and findings against limits."""
