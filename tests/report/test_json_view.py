import json

from autograder.report.json_view import render_json
from tests.report.graphs import cut_off, everything, failure, result


def test_every_key_of_the_contract_is_there_even_when_it_is_empty():
    document = json.loads(render_json([result(failure(status="passed", score=2, message=""))]))
    assert document["format"] == 1
    [found] = document["results"]
    contract = {
        "assignment": "lists",
        "file": "lists.py",
        "score": 2,
        "max_score": 2,
        "isolation": "landlock",
        "sha256": "ab" * 32,
        "course": "c0ffee",
        "deductions": [],
        "notes": [],
    }
    assert {key: found[key] for key in contract} == contract
    keys = ["id", "function", "score", "max_score", "status", "message", "line"]
    assert [found["checks"][0][key] for key in keys] == [
        "test_middle",
        "remove",
        2,
        2,
        "passed",
        "",
        None,
    ]


def test_the_explanation_is_there_but_not_the_source_or_the_graphs():
    [found] = json.loads(render_json([result(cut_off())]))["results"]
    assert (found["fix_first"], found["checks"][0]["call"]) == ("test_middle", "remove(head, 1)")
    assert "source" not in found
    assert "structure" not in found["checks"][0]


def test_any_text_survives_any_console():
    text = render_json([everything("Zoë \x1b \udcff")])
    assert text.isascii()
    assert json.loads(text)["results"][0]["notes"] == ["Zoë \x1b \udcff"]
