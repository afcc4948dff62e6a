"""From checks to findings, a score and a Result. Start at grader.py."""
