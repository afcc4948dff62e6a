"""Canvas: its download, its gradebook, the files to upload, and its API (api, pull and push)."""

from autograder.classroom.lms.canvas.download import claims
from autograder.classroom.lms.canvas.gradebook import PULLED_ROSTER, read_roster
from autograder.classroom.lms.canvas.upload import FILES, add_uploads

__all__ = ["FILES", "PULLED_ROSTER", "add_uploads", "claims", "read_roster"]
