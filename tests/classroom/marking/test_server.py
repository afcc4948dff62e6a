"""The marking page's server, without a browser."""

import shutil

import pytest

from autograder.classroom.marking.folder import ClassFolder
from autograder.classroom.marking.marker import Marker
from autograder.errors import UserError
from tests.classroom.classes import read_csv
from tests.classroom.test_reruns import FORMAT_1

pytest.importorskip("flask")


class Client:
    def __init__(self, out, name="ann", course=None):
        from autograder.classroom.marking.server import create_app

        self.marker = Marker(name, ClassFolder(out, course))
        self.http = create_app(self.marker, "secret").test_client()

    def get(self, student="ada"):
        return self.http.get(f"/?token=secret&student={student}").text

    def post(self, student="ada", **form):
        form = {"version": self.marker.folder.works[student].version, **form}
        return self.http.post(f"/?token=secret&student={student}", data=form)

    def rows(self):
        return [list(row.values()) for row in read_csv(self.marker.path)]


@pytest.fixture
def client(room):
    room.mark_by_hand()
    room.hand_in(ada=70, ben=50)
    room.run()
    return Client(room.out)


@pytest.mark.parametrize(
    "path", ["/", "/?token=", "/?token=wrong", "/?token=é", "/static/marking.js"]
)
def test_nothing_is_shown_or_saved_without_the_token(client, path):
    for answer in (client.http.get(path), client.http.post(path, data={"do": "confirm"})):
        assert (answer.status_code, "ada" in answer.text) == (403, False)
    assert not client.marker.path.parent.exists()


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"do": "points", "item": "style", "points": "11"}, "0 to 10 points"),
        ({"do": "points", "item": "style", "points": "nan"}, "not a number"),
        ({"do": "points", "item": "looks", "points": "1"}, "no item 'looks'"),
        ({"do": "points", "item": "override", "points": "90"}, "needs a reason"),
        ({"do": "comment", "comment": " "}, "empty"),
        ({"do": "comment", "comment": "x" * 10_001}, "at most 10,000"),
        ({"do": "comment", "comment": "Nice", "version": "older"}, "hand-in has changed"),
    ],
)
def test_a_bad_change_is_refused_with_its_cause(client, form, cause):
    answer = client.post(**form)
    assert (answer.status_code, client.marker.path.exists()) == (400, False)
    assert cause in answer.text


@pytest.mark.parametrize(
    "text",
    ["=1+1", "- a,\n\n- b; @c", '"x" and\n```\ny\n```', "'=", "a\x1b[0m", "李 🙂", "-5"],
)
def test_a_comment_survives_later_saves_and_can_be_deleted(client, text):
    client.post(do="comment", comment=text, line="4")
    folder = client.marker.folder
    (first,) = folder.marks(folder.works["ada"])
    assert first.comment == text.replace("\x1b", "\\x1b")
    client.post("ben", do="points", item="style", points="7")
    assert folder.marks(folder.works["ada"]) == [first]
    client.post(do="delete", mark=first.id)
    assert client.rows() == [["ben", "style", "7", "", ""]]


def test_what_a_spreadsheet_wrote_is_kept(room, client):
    rows = "student,item,points,comment,mine\nBEN,style,3,,check\nada,style,4,Long lines,\n"
    room.write("out/marks/ann.csv", rows)
    client.post(do="points", item="style", points="7,5")
    assert client.rows() == [
        ["BEN", "style", "3", "", "check", ""],
        ["ada", "style", "", "Long lines", "", ""],
        ["ada", "style", "7.5", "", "", ""],
    ]


def test_a_file_with_a_bad_row_is_named_and_never_overwritten(room, client):
    path = room.marks("ann", "ada,style,lots,,")
    before = path.read_bytes()
    assert "ann.csv:2" in client.post(do="comment", comment="Nice").text
    assert path.read_bytes() == before
    answer = Client(room.out, "bob").post(do="comment", comment="Nice")
    assert (answer.status_code, "ann.csv:2" in answer.text) == (200, True)


def test_marks_that_are_merged_after_a_new_hand_in_are_flagged_until_confirmed(room, client):
    shutil.copytree(room.out, room.folder / "clone")
    Client(room.folder / "clone", "bob").post(do="points", item="style", points="7")
    room.hand_in(ada=80)
    room.run()
    shutil.copytree(room.folder / "clone/marks", room.out / "marks")
    room.run()
    assert "Handed in again" in room.queue()["ada"]
    assert "The marks still hold" in client.get()
    assert "The marks still hold" not in client.post(do="confirm").text
    room.run()
    assert (room.scores()["ada"], "ada" in room.queue()) == ("87", False)


def test_the_next_student_costs_one_result_however_large_the_class(room, client, monkeypatch):
    room.marks("bob", "ben,style,5,,")
    client.get()
    store, read = client.marker.folder.store, []
    find = store.find
    monkeypatch.setattr(store, "find", lambda digest: read.append(digest) or find(digest))
    monkeypatch.setattr("autograder.classroom.marking.folder.read_marks", None)
    assert "bob gave 5" in client.get("ben")
    assert len(read) == 1


def test_a_folder_of_the_first_release_can_be_marked(room):
    room.mark_by_hand()
    shutil.copytree(FORMAT_1, room.out / ".autograder")
    client = Client(room.out, course=room.course)
    assert "stops one node early" in client.post("ben", do="points", item="style", points="7").text
    assert client.rows() == [["ben", "style", "7", "", ""]]


@pytest.mark.parametrize("name", ["../ann", "", ".ann", "a/b", "ann."])
def test_a_markers_name_must_be_able_to_name_a_file(client, name):
    with pytest.raises(UserError, match="cannot name a file"):
        Marker(name, client.marker.folder)


def test_a_folder_without_grades_is_refused(tmp_path):
    with pytest.raises(UserError, match="holds no graded class"):
        ClassFolder(tmp_path)
