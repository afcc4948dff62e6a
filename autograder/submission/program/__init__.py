"""Reading a program without running it, and compiling it for a worker."""
