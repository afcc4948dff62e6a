"""From automatic scores to grades: partners, lateness and overrides."""
