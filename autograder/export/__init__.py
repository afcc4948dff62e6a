"""An assignment as it leaves the course: the student kit, nbgrader and Gradescope."""
