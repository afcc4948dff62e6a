"""The `autograder` command: one file a subcommand, no logic."""
