"""Moodle: its download, and the files to upload."""
