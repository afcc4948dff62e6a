import ast
import os
import subprocess
import sys

import pytest

from autograder.classroom.similarity import pairs as similarity
from autograder.classroom.similarity.pairs import find_similar, render_similarity
from benchmarks.similarity import (
    DISGUISES,
    GIVEN,
    INDEPENDENT,
    ROOT,
    SKELETON,
    compare,
    honest_classes,
    padded,
    renamed,
    reordered,
    with_lists_of,
)

CLASS = {key: GIVEN + code for key, code in INDEPENDENT.items()}


def flagged(report):
    return [(pair.first, pair.second) for pair in report.pairs]


def test_honest_work_is_not_flagged_even_with_the_same_short_functions():
    assert [compare(overlays).flagged for overlays in honest_classes().values()] == [0, 0, 0, 0]


@pytest.mark.parametrize("disguise", list(DISGUISES)[:-1])
def test_a_disguised_copy_is_the_one_pair_flagged(disguise):
    report = compare(INDEPENDENT | {"z": DISGUISES[disguise](INDEPENDENT["pot_lists"])})
    assert flagged(report) == [("pot_lists", "z")]
    assert report.pairs[0].rank == "the closest of 78 pairs"


def test_a_copy_that_does_not_parse_is_still_found():
    report = compare(INDEPENDENT | {"z": "def broken(:\n" + INDEPENDENT["counts"]})
    assert flagged(report) == [("counts", "z")]


@pytest.mark.parametrize("programs", [{}, {"a": ""}, dict.fromkeys("abc", SKELETON)])
def test_untouched_skeletons_and_tiny_classes_give_an_empty_page(programs):
    report = find_similar(programs, SKELETON, [], {"old": SKELETON})
    assert report.pairs == []
    assert "<strong>0 of " in render_similarity(report, {})


def test_a_class_that_stopped_after_the_same_short_functions_is_not_flagged():
    lists = dict.fromkeys("abcdefghijklmnop", with_lists_of("", INDEPENDENT["pot_lists"]))
    assert compare(INDEPENDENT | lists).flagged == 0


def test_partners_are_left_out_but_not_whoever_copied_them():
    programs = dict.fromkeys("abc", CLASS["copying"])
    report = find_similar(programs, SKELETON, [frozenset({"a", "b", "absent"})], {})
    assert flagged(report) == [("a", "c"), ("b", "c")]


def test_earlier_terms_are_compared_with_the_class_and_not_with_each_other():
    earlier = {"counts": CLASS["globals"], "x": renamed(CLASS["globals"]), "y": SKELETON}
    report = find_similar(CLASS, SKELETON, [], earlier)
    assert flagged(report) == [("globals", "counts"), ("globals", "x")]
    assert "<bdi>counts</bdi> (not in this class)" in render_similarity(report, {"counts": "Ada"})


def test_a_much_copied_solution_is_capped_and_hides_no_other_pair(monkeypatch):
    monkeypatch.setattr(similarity, "MOST_PAIRS", 4)
    crowd = {f"copy{number}": INDEPENDENT["classes"] for number in range(30)}
    report = compare(INDEPENDENT | crowd | {"z": DISGUISES["reordered"](INDEPENDENT["counts"])})
    assert (report.flagged, len(report.pairs)) == (31 * 30 // 2 + 1, 4)
    assert ("counts", "z") in flagged(report)
    page = render_similarity(report, {})
    assert "Only 4 of the 466 pairs" in page
    assert all(f">{key}<" in page for key in crowd)


def test_the_page_marks_shared_lines_and_keeps_text_as_text():
    source = CLASS["counts"] + "# </pre><script>\x1b[2J\n"
    report = find_similar({"a": source, "b": source}, SKELETON, [], {})
    page = render_similarity(report, {"a": "<img src=x>"})
    line = source.split("\n").index("    end.nextptr = back") + 1
    assert f'{line} =<td class="shared">    end.nextptr = back<' in page
    assert not any(text in page for text in ["<script", "<img", "\x1b", "def open_card_deck"])


def test_each_line_stands_beside_its_counterpart_however_the_copy_was_moved_about():
    original = ast.unparse(ast.parse(INDEPENDENT["counts"]))
    (pair,) = compare({"a": original, "b": padded(reordered(renamed(original)))}).pairs
    rows = [(left.text, right.text) for function in pair.listing for left, right in function]
    assert ("    end.nextptr = back", "    my_end.nextptr = my_back") in rows
    assert all(left == right.replace("my_", "") for left, right in rows if "def " in left)


def test_the_page_is_the_same_in_another_process():
    programs = CLASS | {"z": GIVEN + padded(INDEPENDENT["counts"])}
    page = render_similarity(find_similar(programs, SKELETON, [], {}), {})
    code = (
        "from benchmarks.similarity import *\n"
        "report = compare(INDEPENDENT | {'z': padded(INDEPENDENT['counts'])})\n"
        "print(ascii(render_similarity(report, {})), end='')"
    )
    other_salt = os.environ | {"PYTHONHASHSEED": "random"}
    other = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, env=other_salt)
    assert other.decode() == ascii(page)
