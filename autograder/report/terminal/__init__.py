"""A Result as text."""
