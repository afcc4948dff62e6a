"""Differential runs for classes: the calls that the checks make, in new orders."""

import random
from collections import defaultdict
from contextlib import closing, suppress
from itertools import islice
from typing import Any, NamedTuple

from autograder.checks.caller import Caller
from autograder.checks.likeness.observing import is_compared, observe
from autograder.checks.objects.calls import ObjectCall
from autograder.checks.recordings import Recordings
from autograder.checks.session import Session
from autograder.checks.student import Student
from autograder.checks.suite import open_suite
from autograder.sandbox.worker.heap import Heap
from autograder.sandbox.worker.proxies import Proxy, ProxyClass, perform
from autograder.submission.program.specification import Specification

SEQUENCES = 60
_LENGTH = 16
_CALLS_KEPT = 30  # of one function
_MOST_ITEMS = 40


class Seen(NamedTuple):
    facts: dict[str, Any]
    words: str


def calls_on_objects(spec: Specification) -> list[list[ObjectCall]]:
    """For each function, some of the calls that the checks make of the solution."""
    found: defaultdict[str, dict[str, ObjectCall]] = defaultdict(dict)
    with closing(Recordings(spec)) as recordings, open_suite(spec.assignment) as suite:
        for check in suite.checks:
            student = Student(recordings.solution_session(check.function, check.hidden))
            suite.run(check, student)
            for call in student.calls:
                if isinstance(call, ObjectCall) and call.operation and call.before:
                    found[call.function].setdefault(call.written, call)
    usable = ([c for c in calls.values() if not c.is_quiet] for calls in found.values())
    return [calls[:_CALLS_KEPT] for calls in usable if calls]


def run_sequence(session: Session, material: list[list[ObjectCall]], seed: int) -> list[Seen]:
    """What each call of one sequence does. The seed decides the sequence."""
    chance, caller = random.Random(seed), Caller(session)
    made: defaultdict[str, list[Any]] = defaultdict(list)
    seen: list[Seen] = []

    def note(call: Any) -> None:
        if is_compared(call) or not (call.finished or call.is_quiet):
            steps = [*call.earlier_calls, call]
            words = "; ".join(each.statement for each in steps)
            seen.append(Seen(observe(call, caller.raised) | {"ended": call.reply.stopped}, words))

    caller.after_call = note
    for _ in range(_LENGTH * 4 if material else 0):
        # The program's own exceptions have been noted, and a call may lack an object to use.
        with suppress(Exception):
            value = _repeat(chance.choice(chance.choice(material)), caller, made, chance)
            if isinstance(value, Proxy):
                made[type(value).__name__].append(value)
                list(islice(value, _MOST_ITEMS) if hasattr(type(value), "__next__") else ())
        if len(caller.calls) > _LENGTH * 2 or caller.stop:
            break
    return seen


def _repeat(
    call: ObjectCall, caller: Caller, made: dict[str, list[Any]], chance: random.Random
) -> Any:
    """The same call, on objects of this sequence, and at times with a number near by."""

    def varied(value: Any) -> Any:
        if isinstance(value, ProxyClass) or type(value).__name__ == "function":
            name = value.__name__ if isinstance(value, type) else call.function
            return caller.use(name, "import", (name,), {})
        if isinstance(value, Proxy):
            return chance.choice(made[type(value).__name__][:2])
        if type(value) is int and chance.random() < 0.3:
            return value + chance.choice([-1, 1])
        return [*map(varied, value)] if type(value) is list else value

    heap = Heap(call.program.spec.classes)
    arguments, keywords = heap.unpack_call(call.arguments, call.keywords, call.before)
    return perform(call.operation, [*map(varied, arguments)], keywords)
