"""Each notebook is run once, top to bottom, in a real kernel; the students' ones inside a kit."""

import json
import re
from contextlib import contextmanager

import pytest

from autograder.course.loading import load_course
from autograder.export.contents import course_files, engine
from autograder.submission.files.skimming import written_functions
from tests.notebooks.answers import ANSWERS
from tests.notebooks.kernel import ROOT, kernel_in

NOTEBOOKS = {p.stem: json.loads(p.read_bytes()) for p in sorted(ROOT.glob("notebooks/*.ipynb"))}
FOR_STUDENTS = [
    name for name, book in NOTEBOOKS.items() if book["metadata"]["linkdeck"]["audience"] != "staff"
]


def code_cells(name):
    cells = NOTEBOOKS[name]["cells"]
    return {cell["id"]: "".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"}


def make_kit(folder, assignment):
    """What lies around a kit's notebooks: the engine, and one assignment's public part."""
    public = course_files(load_course(ROOT).assignment(assignment), secret=False)
    for name, data in (engine() | public).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    (folder / "notebooks").mkdir()
    return folder / "notebooks"


@contextmanager
def student_lesson(name, tmp_path):
    """Run it untouched, then try its exercises. Yields the kernel, and each cell's text."""
    (assignment,) = NOTEBOOKS[name]["metadata"]["linkdeck"]["assignments"] or ["war"]
    cells = code_cells(name)
    with kernel_in(make_kit(tmp_path, assignment), tmp_path / "profile") as kernel:
        shown = {id: kernel.text(source) for id, source in cells.items()}
        assert tmp_path.name in kernel.text("sys.modules['autograder'].__file__")
        for id in filter(lambda id: id.startswith("check-"), cells):
            assert shown[id].startswith("○ Not done yet.")
            right, wrong = ANSWERS[id.removeprefix("check-")]
            for answer, hint in wrong.items():
                kernel.run(answer)
                assert re.search(f"✗ Not quite.*{hint}", kernel.text(cells[id]))
            kernel.run(right)
            assert "✓ Right." in kernel.text(cells[id])
        yield kernel, shown


def solution_in(kernel, assignment):
    path = str(ROOT / "solution" / f"{assignment}.py")
    kernel.run(f"solution = {{'__name__': 'solution', '__file__': '../{assignment}.py'}}")
    kernel.run(f"exec(open({path!r}, encoding='utf-8').read(), solution)")


def test_linked_lists_shows_each_way_to_lose_a_list(tmp_path):
    with student_lesson("1_linked_lists", tmp_path) as (_, shown):
        assert "[engine] → [mail] → [sleeper] → [diner] → None" in shown["insert-2"]
        assert "lost: [engine] → [mail]" in shown["lose-head"]
        assert "lost: [mail] → [diner]" in shown["lose-order-1"]
        assert "a ring" in shown["lose-order-2"]


def test_release_frees_what_its_text_says(tmp_path):
    with student_lesson("2_release", tmp_path) as (_, shown):
        pops = {id: re.findall(r"The (\w+) balloon", text) for id, text in shown.items()}
        assert {id: colours for id, colours in pops.items() if colours} == {
            "let-go-2": ["red"],
            "pop-two": ["red", "green"],
            "pop-rest": ["blue", "pink"],
        }
        weights = re.findall(r"(\d+) MB in use", "".join(shown.values()))
        assert list(map(int, weights)) == [4, 4, 1, 3, 0, 2, 4, 6, 8]
        assert "bytearray" in shown["snapshot"]


WAR_BY_BOTH = """
def ranks_of(card):
    return (card.rank, *ranks_of(card.nextptr)) if card else ()

solution["print"] = lambda line: None
for seed in range(3):
    random.seed(seed)
    real = solution["deal"](solution["open_card_deck"]())
    for model in itertools.islice(positions((ranks_of(real[1]), ranks_of(real[2]))), 300):
        assert model == (ranks_of(real[1]), ranks_of(real[2]))
        goes_on = solution["play_trick"](real)
    assert goes_on == all(after_trick(*model) or [()])
"""


def test_wars_model_plays_as_the_solution_does(tmp_path):
    with student_lesson("3_war", tmp_path) as (kernel, shown):
        assert shown["play-4"].endswith("pile2 → None")
        assert "a ring" in shown["tiny"]
        assert "Not started" in shown["grade-size"]
        solution_in(kernel, "war")
        kernel.run(WAR_BY_BOTH)


GO_FISH_BY_BOTH = """
solution["print"] = lambda *line: None
solution["human_request"] = solution["computer_request"] = (
    lambda players, me: (1 - me, players[me].hand.card.rank)
)
for seed in range(100):
    random.seed(seed)
    deck, players = solution["new_deck"](), [solution["Player"](name) for name in "ab"]
    model = Table([card.rank for card in deck]).play([lowest, lowest])
    solution["play_game"](players, deck)
    assert model == [player.pair_count for player in players], seed
"""


def test_go_fishs_model_plays_as_the_solution_does(tmp_path):
    with student_lesson("4_go_fish", tmp_path) as (kernel, shown):
        assert "ada.pairs → [7 of Clubs] → [7 of Hearts] → None" in shown["pair-4"]
        kernel.run("assert rates['lowest'] < rates['at_random'] < rates['peeking']")
        solution_in(kernel, "go_fish")
        kernel.run(GO_FISH_BY_BOTH)


def test_staff_grade_and_change_a_rule_in_a_copy_of_the_course(tmp_path):
    solution = (ROOT / "solution/war.py").read_bytes()
    with kernel_in(ROOT / "notebooks", tmp_path) as kernel:
        shown = {id: kernel.text(source) for id, source in code_cells("5_staff").items()}
    assert "remove_deck lost" in shown["fields"] and "play_round" not in shown["fields"]
    assert "handouts/war.md" in shown["run-regenerate"]
    assert re.match(r"War: \d\d?(\.\d+)?/100", shown["grade-old"])
    assert (ROOT / "solution/war.py").read_bytes() == solution


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_is_stored_without_outputs(name):
    for cell in NOTEBOOKS[name]["cells"]:
        assert not cell.get("outputs") and not cell.get("execution_count")


@pytest.mark.parametrize("name", FOR_STUDENTS)
def test_a_lesson_writes_no_graded_function(name):
    graded = {f for each in load_course(ROOT).assignments.values() for f in each.rubric}
    assert not graded & written_functions("\n".join(code_cells(name).values()))
