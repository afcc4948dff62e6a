"""Comparing and describing linked structures."""
