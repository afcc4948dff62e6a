"""The course, packed for students, nbgrader and Gradescope."""
