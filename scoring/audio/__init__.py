"""From audio files to the numbers that the gates read. `measuring.measure` is the way in."""
