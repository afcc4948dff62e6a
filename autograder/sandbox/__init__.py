"""The grader's end of a worker: starting it, confining it, and distrusting its replies."""
