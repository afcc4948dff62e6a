"""The instructor's tools: regenerate, audit, init and new."""
