"""Finding the file among all that was handed in, and reading its text."""
