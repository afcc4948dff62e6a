"""False alarms, hits on disguised copies, and the time that a class takes to compare.

    python -m benchmarks.similarity [STUDENTS]

The independent programs are model-written, to differ as students' work does.
"""

import ast
import random
import re
import sys
import time
from collections.abc import Callable
from pathlib import Path

from autograder.classroom.similarity.pairs import SimilarityReport, find_similar, render_similarity
from autograder.course.skeleton import strip_solution

ROOT = Path(__file__).resolve().parent.parent
SOLUTION = ROOT / "solution/war.py"
SKELETON = strip_solution(SOLUTION.read_text(encoding="utf-8"), SOLUTION)
GIVEN = SKELETON.partition("def deck_size")[0]
LIST_FUNCTIONS = set(re.findall(r"(?m)^def (\w+)", SKELETON.removeprefix(GIVEN))) - {"play_round"}
INDEPENDENT = {
    path.stem.removeprefix("independent_"): path.read_text(encoding="utf-8")
    for path in sorted(ROOT.glob("tests/corpus/war/correct/independent_*.py"))
}


def renamed(code: str) -> str:
    """Other variable names, and no comments or layout of the original."""
    tree = ast.parse(code)
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    arguments = [node for node in ast.walk(tree) if isinstance(node, ast.arg)]
    own = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    own |= {argument.arg for argument in arguments}
    for name in names:
        name.id = f"my_{name.id}" if name.id in own else name.id
    for argument in arguments:
        argument.arg = f"my_{argument.arg}"
    return ast.unparse(tree)


def reordered(code: str) -> str:
    return "\n".join(ast.unparse(node) for node in reversed(ast.parse(code).body))


def respelt(code: str) -> str:
    code = code.replace("is not None", "!= None").replace("is None", "== None")
    code = re.sub(r"(\w+) ([+-])= ", r"\1 = \1 \2 ", code)
    return re.sub(r"\bempty\((\w+)\)", r"(\1 is None)", code)


def padded(code: str, every: int = 5, seed: int = 0) -> str:
    """A useless statement after about one statement in `every`."""
    rng, tree = random.Random(seed), ast.parse(code)
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.FunctionDef | ast.For | ast.While | ast.If):
            for place in range(len(node.body), 0, -1):
                if rng.randrange(every) == 0:
                    node.body.insert(place, ast.parse(f"unused = {rng.randrange(999)}").body[0])
    return ast.unparse(tree)


def with_lists_of(code: str, other: str) -> str:
    """The game of `code` with the list functions of `other`."""
    game = [node for node in ast.parse(code).body if not _is_list_function(node)]
    lists = [node for node in ast.parse(other).body if _is_list_function(node)]
    return "\n".join(map(ast.unparse, lists + game))


def _is_list_function(node: ast.stmt) -> bool:
    return isinstance(node, ast.FunctionDef) and node.name in LIST_FUNCTIONS


def own_lists(code: str) -> str:
    return with_lists_of(code, SOLUTION.read_text(encoding="utf-8"))


DISGUISES: dict[str, Callable[[str], str]] = {
    "renamed and reformatted": renamed,
    "reordered": reordered,
    "conditions and sums respelt": respelt,
    "a useless line in five": padded,
    "only the game copied": own_lists,
    "renamed, reordered, respelt and one in five": lambda code: padded(
        reordered(renamed(respelt(code)))
    ),
    "a useless line in two": lambda code: padded(code, every=2),
}


def compare(overlays: dict[str, str]) -> SimilarityReport:
    return find_similar({key: GIVEN + code for key, code in overlays.items()}, SKELETON, [], {})


def honest_classes() -> dict[str, dict[str, str]]:
    half = {key: own_lists(code) for key, code in list(INDEPENDENT.items())[::2]}
    return {
        "independent programs": INDEPENDENT,
        "only the list functions written": {
            k: with_lists_of("", v) for k, v in INDEPENDENT.items()
        },
        "half with the same list functions": INDEPENDENT | half,
        "all with the same list functions": {k: own_lists(v) for k, v in INDEPENDENT.items()},
    }


def time_class(title: str, overlays: dict[str, str]) -> None:
    started = time.perf_counter()
    report = compare(overlays)
    page = render_similarity(report, {})
    seconds = time.perf_counter() - started
    print(f"  {title}: {seconds:.1f} s, {report.flagged:,} flagged, page {len(page) / 1e6:.1f} MB")


def main(students: int) -> None:
    import resource  # Not on Windows, where the tests use the rest of this file.

    print("False alarms")
    for title, overlays in honest_classes().items():
        report = compare(overlays)
        print(f"  {title}: {report.flagged} of {report.compared}, highest {max(report.closest)}%")
    print("Copies found")
    for title, disguise in DISGUISES.items():
        reports = [compare(INDEPENDENT | {"~": disguise(code)}) for code in INDEPENDENT.values()]
        hits = sum(
            any((pair.first, pair.second) == (key, "~") for pair in report.pairs)
            for key, report in zip(INDEPENDENT, reports, strict=True)
        )
        lowest = min(report.closest[-1] for report in reports)
        print(f"  {title}: {hits} of {len(reports)}, lowest {lowest}%")
    print(f"{students:,} students")
    rng, codes = random.Random(0), list(INDEPENDENT.values())
    mixed = [with_lists_of(rng.choice(codes), rng.choice(codes)) for _ in range(students)]
    time_class("mixed and padded", {str(n): padded(code, 2, n) for n, code in enumerate(mixed)})
    time_class("all near copies", {str(n): padded(codes[0], 20, n) for n in range(students)})
    print(f"  peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1000)
