"""What each contract adds to a batch's page and report. See `batches/parts.py`."""
