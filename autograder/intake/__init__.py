"""Finding and reading what was handed in."""
