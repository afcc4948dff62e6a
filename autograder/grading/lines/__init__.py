"""Finding the faulty line by trying small edits of the student's own code. Start at search.py."""
