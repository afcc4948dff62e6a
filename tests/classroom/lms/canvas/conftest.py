import logging

import pytest
from click.testing import CliRunner

from autograder.cli.main import main
from tests.classroom.classes import program
from tests.classroom.lms.canvas.server import TOKEN, FakeCanvas, serving


@pytest.fixture
def canvas(monkeypatch, caplog):
    """Ada and Ben have handed in, Ben two days late. Cai has not."""
    caplog.set_level(logging.ERROR, "werkzeug")
    monkeypatch.setenv("CANVAS_TOKEN", TOKEN)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr("autograder.classroom.lms.canvas.api.WAITS", (0, 0, 0))
    fake = FakeCanvas()
    with serving(fake.api()) as fake.site, serving(fake.file_store()) as fake.storage:
        fake.url = f"{fake.site}/courses/12/assignments/5501"
        fake.enrol(101, "Okafor, Ada")
        fake.enrol(102, "Li, Ben", section=3)
        fake.enrol(103, "Díaz, Cai")
        fake.hand_in([101], {"lists-1.py": program(80)})
        fake.hand_in([102], {"lists.py": program(70)}, "2026-02-22T06:00:00Z")
        yield fake


@pytest.fixture
def command(canvas):
    def run(action, *arguments, status=0, url=None, answer=""):
        line = ["canvas", action, url or canvas.url, *map(str, arguments)]
        ran = CliRunner().invoke(main, line, input=answer, catch_exceptions=False)
        assert ran.exit_code == status, ran.output
        assert TOKEN not in ran.output
        return ran.output

    return run


@pytest.fixture
def pull(command, room):
    return lambda **how: command("pull", "--out", room.download, "--course", room.course, **how)
