"""An assignment as it leaves the course: the student kit, and the nbgrader and Gradescope exports."""
