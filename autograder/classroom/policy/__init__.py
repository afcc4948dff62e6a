"""From automatic scores to grades: partners, lateness, marks and overrides."""
