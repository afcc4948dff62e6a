"""Views of a Result. None of them computes a score."""
