"""Small classes on disk, and the command that grades them.

Most tests are about what happens around the engine, so `scripted` puts in its place a grader that
reads the score from the program's first lines. test_whole_runs.py uses the real one.
"""

import csv
import re
import shutil
from pathlib import Path

from click.testing import CliRunner

from autograder.cli.main import main
from autograder.errors import MachineFault
from autograder.result import CheckResult, Deduction, Finding, FunctionScore, Result

ROOT = Path(__file__).parents[2]
COURSE = """
format = 1
[assignments.lists]
title = "Lists"
file = "lists.py"
partners = 2
functions = { first = 40, last = 60 }
extra_credit = { middle = 10 }
[assignments.trees]
title = "Trees"
file = "trees.py"
functions = { height = 100 }
"""


def program(score, partners=""):
    return (
        f"# Scores {score}\n# Partners: {partners}\n"
        "def first(head):\n    return head\n\n\ndef last(head):\n    return head\n"
    )


def scripted_result(assignment, submission):
    score = float(re.search(r"Scores (\S+)", submission.source)[1])
    if (assignment.checks / "test_fixed.py").exists() and score == 70:
        score = 90.0
    earned = {"first": min(score, 40), "last": min(max(score - 40, 0), 60)}
    if score > 100:
        earned["middle"] = score - 100
    source = submission.source.split("\n")
    checks = [
        CheckResult(
            id=f"test_{name}",
            function=name,
            score=points,
            max_score=assignment.rubric[name],
            status="passed" if points == assignment.rubric[name] else "failed",
            title=f"The {name} node is found.",
            line=source.index("def first(head):") + (2 if name == "first" else 6),
            mistake="stops one node early" if name == "last" and 0 < points < 60 else "",
        )
        for name, points in earned.items()
    ]
    started = "# untouched" not in submission.source
    named = re.search(r"Partners: (.*)", submission.source)[1]
    return Result(
        assignment=assignment.name,
        title=assignment.settings.title,
        file=submission.file,
        score=score,
        max_score=100,
        isolation="none" if "# unconfined" in submission.source else "landlock",
        sha256=submission.sha256,
        course=assignment.fingerprint,
        checks=checks,
        findings=[
            Finding(
                function=c.function,
                message=f"{c.function} returns the wrong node.",
                cost=c.max_score - c.score,
                checks=[c.id],
                name=c.mistake,
                line=c.line,
            )
            for c in checks
            if c.status == "failed"
        ],
        functions=[FunctionScore(c.function, c.score, c.max_score, started) for c in checks],
        deductions=[Deduction(5, "Given code was changed.")] * ("# deduct" in submission.source),
        needs_review=re.findall(r"# review: (.*)", submission.source),
        partners=list(filter(None, named.split(" & "))),
        source=submission.source,
    )


def read_csv(path, delimiter=","):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter=delimiter))


class Classroom:
    def __init__(self, folder):
        self.folder = folder
        self.download, self.out, self.course = folder / "in", folder / "out", folder / "course"
        self.write("course/course.toml", COURSE)
        self.write("course/skeleton/lists.py", "")
        self.write("course/skeleton/trees.py", "")
        self.graded = []
        self.faults = []
        """The paths of hand-ins on which the machine fails."""

    def scripted(self, assignment, submissions, jobs):
        for key, submission in submissions:
            self.graded.append(submission)
            if any(repr(path) in submission.source for path in self.faults):
                yield key, MachineFault("No space left on device.")
            else:
                yield key, scripted_result(assignment, submission)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="")
        return path

    def hand_in(self, **scores):
        for student, score in scores.items():
            self.submit(f"{student}/lists.py", score)

    def submit(self, path, score, partners=""):
        self.write(f"in/{path}", f"{program(score, partners)}# {path!r}\n")

    def withdraw(self, student):
        shutil.rmtree(self.download / student)

    def roster(self, text):
        return "--roster", self.write("roster.csv", text)

    def mark_by_hand(self, items="style = 10"):
        self.write("course/course.toml", f"{COURSE}[assignments.lists.manual]\n{items}\n")

    def marks(self, marker, rows):
        return self.write(f"out/marks/{marker}.csv", f"student,item,points,line,comment\n{rows}\n")

    def outputs(self):
        files = (path for path in self.out.rglob("*") if path.is_file())
        return {path: path.read_bytes() for path in files if ".autograder" not in path.parts}

    def fix_course(self):
        self.write("course/checks/lists/test_fixed.py", "")

    def invoke(self, *options, similarity=False):
        self.graded.clear()
        arguments = ["grade-class", self.download, "--assignment", "lists", "--out", self.out]
        arguments += ["--course", self.course, *([] if similarity else ["--no-similarity"])]
        return CliRunner().invoke(main, [*map(str, [*arguments, *options])], catch_exceptions=False)

    def run(self, *options, status=0, similarity=False):
        ran = self.invoke(*options, similarity=similarity)
        assert ran.exit_code == status, ran.output
        return ran.output

    def refusal(self, *options):
        said = self.run(*options, status=2)
        assert self.graded == []
        return said

    def rows(self):
        return {row["student"]: row for row in read_csv(self.out / "gradebook.csv")}

    def column(self, name):
        return {student: row[name] for student, row in self.rows().items()}

    def scores(self):
        return self.column("score")

    def queue(self):
        return {student: why for student, why in self.column("needs_attention").items() if why}

    def report(self, student):
        return (self.out / self.rows()[student]["report"]).read_text(encoding="utf-8")
