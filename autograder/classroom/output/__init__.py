"""What a class run writes: the gradebook, the reports and the overview."""
