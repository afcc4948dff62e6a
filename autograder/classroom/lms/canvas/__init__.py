"""Canvas: its download, and the files to upload."""
