import ast
import re
import sys
from pathlib import Path

import pytest

ENGINE = Path(__file__).parent.parent / "autograder"
# A part may import itself and the parts on earlier lines.
LAYERS = [
    {"compat", "errors", "graph"},
    {"files", "result"},
    {"course"},
    {"sandbox"},
    {"submission"},
    {"checks"},
    {"grading"},
    {"report"},
    {"notebook", "authoring", "classroom"},
    {"export"},
    {"cli"},
]
PARTS = [part for layer in LAYERS for part in sorted(layer)]


def imports_of(part):
    paths = [path for path in (ENGINE / part).rglob("*.py") if "templates" not in path.parts]
    for path in paths or [ENGINE / f"{part}.py"]:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module


@pytest.mark.parametrize("part", PARTS)
def test_imports_point_one_way(part):
    depth = next(n for n, layer in enumerate(LAYERS) if part in layer)
    allowed = {part}.union(*LAYERS[:depth])
    used = {name.split(".")[1] for name in imports_of(part) if name.startswith("autograder.")}
    assert used <= allowed


def test_the_worker_needs_only_the_standard_library():
    used = {name.partition(".")[0] for name in imports_of("sandbox/worker")}
    assert used <= sys.stdlib_module_names


def test_the_engine_knows_nothing_of_cards():
    words = re.compile(r"\b(cards?|decks?|nextptr|go.fish|war)\b", re.IGNORECASE)
    texts = {path: path.read_text(encoding="utf-8") for path in ENGINE.rglob("*.py")}
    assert [path for path, text in texts.items() if words.search(text)] == []


def test_pytest_is_used_through_its_public_names():
    assert [name for part in PARTS for name in imports_of(part) if "_pytest" in name] == []


def test_no_two_classes_share_a_name():
    texts = (path.read_text(encoding="utf-8") for path in ENGINE.rglob("*.py"))
    names = [name for text in texts for name in re.findall(r"^class (\w+)", text, re.MULTILINE)]
    assert {name for name in names if names.count(name) > 1} == set()
