"""The front page, and the pages of batches and concepts."""
