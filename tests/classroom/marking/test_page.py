"""The real command, in its own process, and its page in a real browser."""

import subprocess
import sys

import pytest

from tests.browser import chromium_page
from tests.classroom.classes import ROOT, read_csv

pytest.importorskip("flask")
expect = pytest.importorskip("playwright.sync_api").expect

HOSTILE = "</textarea><img src=x onerror=boom()>"
ROSTER = f"login,name,section\nada,Ada,A\nben,Ben,B\ncai,Cai {HOSTILE},A\ndev,Dev,A\neve,Eve,A\n"


@pytest.fixture(scope="module")
def browser_context():
    expect.set_options(timeout=60_000)
    with chromium_page(offline=False) as page:
        yield page.context


@pytest.fixture
def start(room, browser_context):
    """Starts a marker's server. Returns its page, and its process."""
    room.mark_by_hand()
    room.hand_in(ada=70, ben=50, cai=f"60 # {HOSTILE}\n# one line more", dev=100)
    room.run(*room.roster(ROSTER))
    started, errors = [], []

    def start(marker):
        command = [sys.executable, "-m", "autograder", "mark", room.out, "--marker", marker]
        server = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)
        page = browser_context.new_page()
        started.append((page, server))
        page.on("pageerror", lambda error: errors.append(error.message))
        address = server.stdout.readline().split()[1]
        assert address.startswith("http://127.0.0.1:")
        page.goto(address)
        return page, server

    yield start
    for page, server in started:
        page.close()
        server.kill()
        server.communicate()
    assert errors == []


def rows(room, marker):
    return [tuple(row.values()) for row in read_csv(room.out / f"marks/{marker}.csv")]


def give(page, points):
    page.get_by_label("style").fill(points)
    page.keyboard.press("Enter")


def wait_for(page, status):
    expect(page.get_by_role("status")).to_contain_text(status, ignore_case=False)


def shows(page, name):
    expect(page.locator("h1")).to_contain_text(name)
    page.wait_for_load_state()


def test_a_marker_works_through_a_section(room, start):
    page, _ = start("ann")
    with page.expect_navigation():
        page.get_by_label("Section").select_option("A")
    page.locator("#line-4 code").click()
    page.keyboard.type(f"Neat, {HOSTILE}")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#comments-4")).to_contain_text(HOSTILE)
    give(page, "11")
    wait_for(page, "Not saved. style takes 0 to 10 points")
    page.get_by_label("style").fill("8")
    page.keyboard.press("n")

    shows(page, f"Cai {HOSTILE}")
    page.get_by_label("Comment on line 5").click()
    page.get_by_role("button", name="Neat,").click()
    page.get_by_role("button", name="Save comment").click()
    page.get_by_role("button", name="Edit").click()
    page.keyboard.type("!")
    page.get_by_role("button", name="Save comment").click()
    expect(page.locator("#comments-5")).to_contain_text(">!")
    page.get_by_text("Override", exact=True).click()
    page.get_by_label("New points").fill("95")
    page.get_by_label("Reason").fill("Oral exam, in june")
    page.keyboard.press("Enter")
    expect(page.locator("#progress")).to_contain_text("1 of 4 left")
    assert page.locator("img").count() == 0
    page.keyboard.press("n")
    shows(page, "Dev")

    assert rows(room, "ann") == [
        ("ada", "", "", "4", f"Neat, {HOSTILE}"),
        ("ada", "style", "8", "", ""),
        ("cai", "", "", "5", f"Neat, {HOSTILE}!"),
        ("cai", "override", "95", "", "Oral exam, in june"),
    ]
    room.run()
    assert room.scores() == {"ada": "78", "ben": "", "cai": "95", "dev": "", "eve": ""}
    page.goto((room.out / room.rows()["ada"]["report"]).as_uri())
    code = page.locator(".source").inner_text()
    assert code.index("def first") < code.index(f"Neat, {HOSTILE}") < code.index("def last")


def test_one_comment_reaches_everyone_who_made_a_mistake_on_their_own_line(room, start):
    page, _ = start("ann")
    with page.expect_navigation():
        page.get_by_label("Mistake").select_option("last: stops one node early")
    expect(page.locator("#progress")).to_contain_text("3 of 3 left")
    page.get_by_role("button", name="Comment to all 3").click()
    page.keyboard.type("Look at the last node.")
    page.get_by_role("button", name="Save comment").click()
    wait_for(page, "Saved")
    lines = {row[0]: row[3] for row in rows(room, "ann")}
    assert lines == {"ada": "8", "ben": "8", "cai": "9"}
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Delete in all 3").click()
    expect(page.locator(".comment")).to_have_count(0)
    assert rows(room, "ann") == []


def test_two_markers_at_once_and_a_server_that_is_killed_midway(room, start):
    (ann, anns_server), (bob, _) = start("ann"), start("bob")
    give(ann, "8")
    wait_for(ann, "Saved")
    give(bob, "6")
    expect(bob.locator("#flags")).to_contain_text("ann gave 8, bob gave 6")
    give(bob, "8")
    bob.keyboard.press("n")
    shows(bob, "Ben")
    give(bob, "5")
    wait_for(bob, "Saved")
    ann.keyboard.press("k")
    shows(ann, "Eve")
    ann.keyboard.press("n")
    shows(ann, "Cai")
    give(ann, "9")
    wait_for(ann, "Saved")

    anns_server.kill()
    anns_server.wait()
    ann.locator("#line-4").click()
    ann.keyboard.type("Still here")
    ann.get_by_role("button", name="Save comment").click()
    wait_for(ann, "Not saved. The server does not answer")
    expect(ann.get_by_label("Comment", exact=True)).to_have_value("Still here")

    ann, _ = start("ann")
    shows(ann, "Dev")
    ann.set_viewport_size({"width": 390, "height": 700})
    assert ann.evaluate("document.documentElement.scrollWidth") == 390
    room.run()
    assert room.scores() == {"ada": "78", "ben": "55", "cai": "69", "dev": "", "eve": ""}
