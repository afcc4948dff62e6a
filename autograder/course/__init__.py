"""A course on disk: course.toml, and the parts of a solution file."""
