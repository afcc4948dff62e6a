"""Moodle: its download, its grading worksheet, and the files to upload."""

from autograder.classroom.lms.moodle.download import claims
from autograder.classroom.lms.moodle.upload import FILES, add_uploads
from autograder.classroom.lms.moodle.worksheet import read_roster

__all__ = ["FILES", "add_uploads", "claims", "read_roster"]
