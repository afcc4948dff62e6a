"""The student's classes and objects, used in a check as ordinary Python."""
