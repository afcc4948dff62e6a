"""What notebooks and scripts call: grading, drawing and exercises."""
