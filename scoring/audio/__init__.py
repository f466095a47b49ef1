"""From audio files to the numbers that the gates read. `measures` has what can be asked."""
