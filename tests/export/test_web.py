"""The web site in a real browser, served from a subfolder by a host that knows few media types."""

import shutil
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from autograder.course.examples import expected_output, public_examples
from autograder.course.loading import load_course
from autograder.export.contents import files_in, gather
from autograder.export.kit import release
from autograder.export.secrecy import verify_public
from autograder.report import outline
from tests.browser import chromium_page
from tests.corpus.overlay import cases
from tests.export.helpers import COURSE, SAMPLE, WAR, graded, said, war

TABLET = {"viewport": {"width": 820, "height": 1180}, "has_touch": True, "is_mobile": True}
GO_FISH = COURSE.assignment("go_fish")
PROGRAMS = {
    "war": list(SAMPLE.values()),
    "go_fish": [case.source("go_fish") for case in list(cases("go_fish").values())[:1]],
}


class PlainHost(SimpleHTTPRequestHandler):
    extensions_map = dict.fromkeys((".wasm", ".mjs"), "application/octet-stream")

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    if not shutil.which("npm"):
        pytest.skip("npm is not installed")
    root = tmp_path_factory.mktemp("host")
    for assignment in (WAR, GO_FISH):
        release(assignment, root / assignment.name, web=True)
        shutil.unpack_archive(root / assignment.name / "kit.zip", root / f"{assignment.name}-kit")
    return root


@pytest.fixture(scope="module")
def host(root):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(PlainHost, directory=root)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(scope="module")
def tablet(host):
    requests = []
    with chromium_page(offline=False, **TABLET) as page:
        page.set_default_timeout(240_000)
        page.context.on("request", requests.append)
        yield page
    sent = {
        (request.method, request.url.removeprefix("blob:")[: len(host)]) for request in requests
    }
    assert sent == {("GET", host)}


@pytest.fixture
def page(tablet, host):
    if tablet.url != f"{host}/war/":
        tablet.goto(f"{host}/war/")
    return tablet


def status(page):
    page.wait_for_selector("body[aria-busy=false]")
    return page.inner_text("#status")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def open_file(page, name, data):
    with page.expect_file_chooser() as chooser:
        press(page, "Open")
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})
    return status(page)


def downloaded(page):
    with page.expect_download() as download:
        press(page, "Download")
    assert download.value.suggested_filename == "war.py"
    return download.value.path().read_text(encoding="utf-8")


def test_it_starts_with_the_handout_and_the_skeleton(page):
    assert page.get_by_role("heading", name="deck_size").is_visible()
    assert page.evaluate("[...document.images].every((image) => image.naturalWidth > 0)")
    assert downloaded(page) == WAR.skeleton.read_text(encoding="utf-8")


def test_the_report_has_its_pictures_and_its_links_stay_inside_it(page):
    open_file(page, "war.py", SAMPLE["lost card"].encode())
    page.locator(".cm-content").press("Control+Enter")
    status(page)
    report = page.frame_locator("#report-frame")
    report.locator("a[href^='#']").first.tap()
    assert report.locator("svg").first.is_visible()
    assert "remove_deck" in report.locator("main").inner_text()


def test_typed_work_survives_a_reload_and_a_wrong_file(page):
    assert "Opened" in open_file(page, "War (1).py", war().replace("\n", "\r\n").encode("utf-16"))
    page.locator(".cm-content").press("Control+End")
    page.keyboard.type("# naïve")
    press(page, "Indent")
    page.reload()
    assert "essay.pdf" in open_file(page, "essay.pdf", b"%PDF-1.7\n\0\0")
    assert downloaded(page) == war() + "    # naïve"


def test_a_loop_that_takes_no_steps_can_be_stopped(page):
    endless = war(append="import itertools\ndef search(h, s):\n    return sum(itertools.count())\n")
    open_file(page, "war.py", endless.encode())
    press(page, "Check")
    press(page, "Stop")
    assert status(page).startswith("Stopped")
    assert "Opened" in open_file(page, "war.py", war().encode())


def test_a_game_is_played_by_typing_answers(tablet, host):
    tablet.goto(f"{host}/go_fish/")
    open_file(tablet, "go_fish.py", GO_FISH.solution.read_bytes())
    press(tablet, "Play")
    for answer in public_examples(GO_FISH)["short_game"].typed:
        assert "waiting" in status(tablet)
        tablet.keyboard.type(answer + "\n")
    assert "ended" in status(tablet)
    assert tablet.text_content("#screen") == expected_output(GO_FISH, "short_game")


@pytest.mark.parametrize("name", PROGRAMS)
def test_scores_are_those_of_the_kit(tablet, host, root, name):
    tablet.goto(f"{host}/{name}/")
    assignment = load_course(root / f"{name}-kit").assignment(name)
    file = root / assignment.settings.file
    for source in PROGRAMS[name]:
        file.write_text(source, encoding="utf-8")
        open_file(tablet, file.name, file.read_bytes())
        press(tablet, "Check")
        expected = outline.score(graded(assignment, file))
        assert status(tablet) == f"Your score: {expected}."


def test_the_site_holds_no_secret(root):
    site = gather(root, [root / "war/index.html", *files_in(root / "war/figures")])
    with zipfile.ZipFile(root / "war/kit.zip") as kit:
        site |= {n: kit.read(n) for n in kit.namelist() if not n.startswith("packages/")}
    assert not [name for name in site if "hidden" in name or name.startswith("solution")]
    verify_public(COURSE, site)


def test_without_npm_nothing_is_written_and_the_cause_is_named(course, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    outcome = course.run("release", "words", "--web", "--out", tmp_path / "site")
    assert outcome.exit_code == 2
    assert "Install Node.js" in said(outcome)
    assert not (tmp_path / "site").exists()
