"""Posting grades and reports to Canvas.

Each comment names the score that was posted with it. So Canvas itself remembers what a push has
done, and a push can be repeated after a failure, or from another computer.
"""

import hashlib
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
from canvasapi.upload import Uploader

from autograder.classroom.lms.canvas.api import Connection, group_label
from autograder.classroom.lms.canvas.upload import PUSH_LIST, CanvasGrade, PushList
from autograder.errors import UserError
from autograder.report.text import format_points

_COMMENT = "Your score is {score} of {points}. Your report is attached. (autograder {digest})"
_OUR_COMMENT = re.compile(r"Your score is (\S+) of .* \(autograder [0-9a-f]+\)")
_INCLUDE = ["submission_comments", "group"]


@dataclass
class Post:
    """What a push would do for one student."""

    grade: CanvasGrade
    before: str
    """The score in Canvas, or empty."""
    score: str
    comment: str
    """Empty if the student already has this report."""
    obstacle: str
    """Why nothing is posted."""

    @property
    def is_needed(self) -> bool:
        return not self.obstacle and (self.before != self.score or bool(self.comment))

    def __str__(self) -> str:
        change = f"{self.before or 'no grade'} -> {self.score}"
        if self.obstacle:
            change = f"NOT {change}: {self.obstacle}."
        elif self.comment:
            change = "a new report" if self.before == self.score else f"{change}, with the report"
        return f"{self.grade.name} ({self.grade.user}): {change}"


def read_push_list(out: Path) -> PushList:
    try:
        return msgspec.json.decode((out / PUSH_LIST).read_bytes(), type=PushList)
    except (OSError, msgspec.DecodeError) as error:
        raise UserError(
            f"{out} holds no grades for Canvas. Run grade-class with --out {out}, "
            "on a download from Canvas or with its gradebook export as --roster."
        ) from error


class Push:
    def __init__(self, canvas: Connection, out: Path, overwrite: tuple[str, ...]) -> None:
        self.canvas, self.reports, self.overwrite = canvas, out / "reports", overwrite
        self.listed = read_push_list(out)
        assignment = canvas.assignment
        if self.listed.assignment_id not in ("", str(assignment.id)):
            raise UserError(
                f"The grades in {out} are for Canvas's assignment {self.listed.assignment_id}, "
                f"not for {assignment.name} ({assignment.id})."
            )
        if not assignment.points_possible or assignment.grading_type in ("pass_fail", "not_graded"):
            raise UserError(f"{assignment.name} is not graded in points. Change that in Canvas.")
        if unknown := set(overwrite).difference(grade.user for grade in self.listed.grades):
            raise UserError(f"--overwrite: no graded student has the Canvas id {min(unknown)}.")
        found = assignment.get_submissions(include=_INCLUDE)
        self.submissions = {str(one.user_id): one for one in found}

    def plan(self) -> list[Post]:
        posts = [self._decide(one, self.submissions.get(one.user)) for one in self.listed.grades]
        if not getattr(self.canvas.assignment, "grade_group_students_individually", False):
            self._hold_divided_groups({post.grade.user: post for post in posts})
        return posts

    def send(self, planned: Post) -> Post:
        """Looks again first, since someone may have graded while the plan was being read."""
        user, assignment = planned.grade.user, self.canvas.assignment
        submission = assignment.get_submission(user, include=_INCLUDE)
        post = self._decide(planned.grade, submission)
        if post.is_needed:
            changes: dict[str, Any] = {}
            if post.before != post.score:
                changes["submission"] = {"posted_grade": post.score}
            if post.comment:
                changes["comment"] = {
                    "text_comment": post.comment,
                    "file_ids": [self._upload(post)],
                }
            submission.edit(**changes)
        return post

    def _decide(self, grade: CanvasGrade, submission: Any) -> Post:
        points = self.canvas.assignment.points_possible
        score = format_points(grade.share * points)
        if submission is None:
            return Post(grade, "", score, "", "not given this assignment in Canvas")
        # `score` is what is left after Canvas's own late policy.
        before = format_points(getattr(submission, "entered_score", submission.score))
        ours = self._our_comments(submission)
        posted = ours[-1][1] if ours else ""
        digest = hashlib.sha256((self.reports / grade.report).read_bytes()).hexdigest()[:8]
        comment = _COMMENT.format(score=score, points=format_points(points), digest=digest)
        is_there = posted == score and any(found[0] == comment for found in ours)
        files = [str(file.id) for file in submission.attachments]
        obstacle = ""
        if submission.excused:
            obstacle = "excused in Canvas"
        elif grade.attachment not in ("", *files) and (files or not group_label(submission)):
            obstacle = "Canvas now has other files than those graded. Pull and grade again"
        elif before not in (posted, score) and grade.user not in self.overwrite:
            obstacle = f"someone changed the grade in Canvas. --overwrite {grade.user} replaces it"
        return Post(grade, before, score, "" if is_there else comment, obstacle)

    def _our_comments(self, submission: Any) -> list[re.Match[str]]:
        """Oldest first. A student could write the same words."""
        comments = sorted(submission.submission_comments, key=lambda comment: comment["id"])
        by_staff = (one for one in comments if str(one["author_id"]) not in self.submissions)
        return [found for one in by_staff if (found := _OUR_COMMENT.fullmatch(one["comment"]))]

    def _hold_divided_groups(self, posts: dict[str, Post]) -> None:
        """Canvas gives one member's grade to the whole group."""
        groups: dict[str, list[Post | None]] = defaultdict(list)
        for user, submission in self.submissions.items():
            if group := group_label(submission):
                groups[group] += [] if submission.excused else [posts.get(user)]
        for members in groups.values():
            if len({post.score if post and not post.obstacle else None for post in members}) > 1:
                for post in filter(None, members):
                    post.obstacle = post.obstacle or (
                        "Canvas would give this grade to the whole group. "
                        "Turn on 'Assign grades to each student individually' there"
                    )

    def _upload(self, post: Post) -> int:
        """Not canvasapi's upload_comment, which would post a second, empty comment."""
        canvas = self.canvas
        path = (
            f"courses/{canvas.course.id}/assignments/{canvas.assignment.id}"
            f"/submissions/{post.grade.user}/comments/files"
        )
        _, file = Uploader(canvas.requester, path, self.reports / post.grade.report).start()
        if "id" not in file:
            raise UserError(f"Canvas did not take the report of {post.grade.name}: {file}")
        return int(file["id"])
