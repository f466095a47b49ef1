"""A sweep's files: where its clips and checkpoints are. Nothing here opens a clip."""
