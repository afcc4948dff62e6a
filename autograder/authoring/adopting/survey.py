"""Running the tests on the solution, to learn what each one uses and which fields are links."""

import re
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field

from autograder.checks.call import Call
from autograder.checks.recordings import Recordings
from autograder.checks.shares import function_named_in
from autograder.checks.student import Student
from autograder.checks.suite import Check, open_suite
from autograder.course.layout import Assignment
from autograder.submission.program.specification import Specification

_BACKWARD = re.compile("prev|parent|back|before")


@dataclass
class Survey:
    called: dict[str, list[str]] = field(default_factory=dict)
    """For each test, the functions that it calls, the latest last."""
    cases: Counter[str] = field(default_factory=Counter)
    links: dict[str, list[str]] = field(default_factory=dict)
    most_uses: float = 0
    most_steps: int = 0
    failure: tuple[Check, BaseException] | None = None

    def note_links(self, call: Call) -> None:
        """A link is a field that leads to another object of the same class."""
        for kind, fields in call.after.values():
            for name, value in fields.items() if "#" in kind else ():
                if type(value) is list and value[0] == "ref" and call.after[value[1]][0] == kind:
                    known = {name, *self.links.get(kind.partition("#")[0], ())}
                    ordered = [each for each in fields if each in known]
                    ordered.sort(key=lambda each: bool(_BACKWARD.search(each)))
                    self.links[kind.partition("#")[0]] = ordered


def survey(assignment: Assignment) -> Survey:
    """It ends at the first test that fails."""
    found = Survey()
    with (
        closing(Recordings(Specification(assignment))) as recordings,
        open_suite(assignment) as suite,
    ):
        session = recordings.solution_session()
        for check in suite.checks:
            student, test = Student(session), check.id.partition("[")[0]
            if raised := suite.run(check, student):
                found.failure = check, raised
                break
            found.cases[test] += 1
            found.most_uses = max(found.most_uses, student.caller.uses)
            called = found.called.setdefault(test, [])
            for call in student.calls:
                found.note_links(call)
                found.most_steps = max(found.most_steps, call.reply.steps)
                if not getattr(call, "is_quiet", False) or call.function.endswith("__bool__"):
                    called[:] = [*(name for name in called if name != call.function), call.function]
    return found


def attribute_tests(called: dict[str, list[str]], functions: list[str]) -> dict[str, str]:
    """For each test, the function in its name, or else the one that the fewest other tests call."""
    called = {
        test: [n for n in names if n in functions] or functions for test, names in called.items()
    }
    popularity = Counter(name for names in called.values() for name in names)
    chosen = {
        test: function_named_in(test.rpartition(".")[2], names)
        or min(reversed(names), key=popularity.__getitem__)
        for test, names in called.items()
    }
    # A function with no test of its own could never be found to be the one that is wrong.
    for function in functions:
        counts = Counter(chosen.values())
        spare = [
            test for test, names in called.items() if function in names and counts[chosen[test]] > 1
        ]
        if spare and not counts[function]:
            chosen[min(spare, key=lambda test: len(called[test]))] = function
    return chosen
