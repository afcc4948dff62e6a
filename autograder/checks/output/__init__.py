"""Comparing what a program printed with what was expected."""
