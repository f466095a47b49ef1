"""The two libraries that decode. Each has a class with the shape of `files.Decoder`."""
