"""What a check can do and say, and how pytest runs it."""
