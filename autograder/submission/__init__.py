"""Finding the file that was handed in, and reading it as a program."""
