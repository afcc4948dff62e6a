"""A Result as a page."""
