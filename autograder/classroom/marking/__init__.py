"""Marking by people: each marker's file, how the files combine, and the page that writes them."""
