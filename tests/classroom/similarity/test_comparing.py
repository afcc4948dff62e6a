import html
import re

from autograder.classroom.similarity import pairs as similarity
from benchmarks.similarity import INDEPENDENT
from tests.classroom.classes import program


def test_only_partners_who_agree_are_left_out_and_earlier_terms_come_in(room, monkeypatch):
    asked = []
    find = similarity.find_similar
    monkeypatch.setattr(similarity, "find_similar", lambda *a: asked.extend(a) or find(*a))
    room.submit("ada/lists.py", 80, "ben")
    room.submit("ben/lists.py", 80, "ada")
    room.submit("cai/lists.py", 70, "dev")
    room.submit("dev/lists.py", 60)
    room.write("2025/old/lists.py", (room.download / "dev/lists.py").read_text())
    said = room.run("--earlier", room.folder / "2025", similarity=True)
    programs, _, partners, earlier = asked
    assert list(programs) == ["ada", "ben", "cai", "dev"]
    assert partners == [{"ada", "ben"}]
    assert earlier == {"2025: old": programs["dev"]}
    assert "Similarity took" in said
    assert (room.out / "similarity.html").exists()


def test_an_empty_earlier_term_is_refused_before_any_grading(room):
    room.hand_in(ada=80, ben=70)
    (room.folder / "2025").mkdir()
    assert "no submissions" in room.refusal("--earlier", room.folder / "2025")


def test_a_single_earlier_file_and_the_courses_own_solutions_are_compared(room):
    codes = dict(zip(["ada", "ben", "cai"], INDEPENDENT.values(), strict=False))
    for student, code in codes.items():
        room.write(f"in/{student}/lists.py", program(80) + code)
    room.write("course/solution/lists.py", codes["ada"])
    room.write("course/solution/lists/alternatives/other.py", codes["ben"])
    room.run("--earlier", room.write("old/lists.py", codes["cai"]), similarity=True)
    page = html.unescape((room.out / "similarity.html").read_text(encoding="utf-8"))
    assert sorted(re.findall(r"<bdi>(\w+)</bdi> and <bdi>(.*?)</bdi>", page)) == [
        ("ada", "The course's solution lists.py"),
        ("ben", "The course's solution other.py"),
        ("cai", "lists.py: lists"),
    ]
