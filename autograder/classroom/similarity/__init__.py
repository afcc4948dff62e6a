"""Finding programs that are more alike than honest work is. No grade depends on any of this."""
