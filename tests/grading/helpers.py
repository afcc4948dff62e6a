"""Grading variations of the War solution."""

from autograder.grading.grader import grade_submission
from autograder.submission.submission import Submission
from tests.corpus.overlay import COURSE, Case

WAR = COURSE.assignment("war")


def submission_of(**case):
    return Submission.of_source(WAR, Case(**case).source("war"))


def graded(only=(), assignment=WAR, **case):
    return grade_submission(assignment, submission_of(**case), only)


def failures(result):
    return [check for check in result.checks if check.status != "passed"]
