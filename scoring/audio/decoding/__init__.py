"""From a file to its samples. `files.AudioFile` is the way in."""
