"""Writing for terminals, spreadsheets and disks, so that users' text stays text and no file is half made."""
