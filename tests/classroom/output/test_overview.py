import pytest

from autograder.classroom.output.overview import histogram
from tests.browser import chromium_page

HOSTILE = "<img src=x onerror=boom()>"


@pytest.fixture(scope="module")
def browser_page():
    with chromium_page() as page:
        yield page


@pytest.fixture
def page(room, browser_page):
    room.hand_in(ada=100, ben=9, zoe=70, dev="55 # deduct")
    room.write("in/eve/photo.png", "")
    roster = f"name,login\nAda,ada\nBen,ben\nZoë Brandt,zoe\n{HOSTILE},dev\nEve,eve\nFay,fay\n"
    room.run(*room.roster(roster))
    browser_page.goto((room.out / "index.html").as_uri())
    return browser_page


def scores(page):
    return page.locator("#grades tbody tr:visible td:first-of-type").all_inner_texts()


def test_scores_sort_as_numbers_with_the_ungraded_last(page):
    page.get_by_role("button", name="Score").click()
    assert scores(page) == ["9", "55", "70", "100", "", ""]
    page.keyboard.press("Enter")
    assert scores(page) == ["100", "70", "55", "9", "", ""]


def test_search_finds_a_name_without_its_accents_and_leads_to_the_report(page):
    page.get_by_label("Search").fill("brandt ZOE")
    assert scores(page) == ["70"]
    assert page.get_by_role("status").inner_text() == "1 of 6"
    page.get_by_role("link", name="Zoë Brandt").click()
    assert "70" in page.title()


def test_back_from_a_report_keeps_the_sort_and_the_search(page):
    page.get_by_role("button", name="Score").dblclick()
    page.get_by_label("Search").fill("br")
    page.get_by_label("Search").fill("b")
    before = scores(page)
    assert before[:3] == ["70", "55", "9"]
    page.get_by_role("link", name="Zoë Brandt").click()
    assert "Zoë Brandt" in page.title()
    page.go_back()
    assert (scores(page), page.get_by_label("Search").input_value()) == (before, "b")


def test_the_table_shows_deductions(page):
    page.get_by_role("button", name="Deductions").click()
    assert page.locator("#grades tbody tr").first.locator("td").nth(2).inner_text() == "-5"


def test_print_has_room_for_every_column(room, browser_page):
    functions = "".join(f"insert_back_{n} = 1\n" for n in range(20))
    room.mark_by_hand(functions)
    room.hand_in(ada=100, ben=9)
    room.run()
    page = browser_page.context.new_page()
    page.set_viewport_size({"width": 700, "height": 1000})
    page.emulate_media(media="print")
    page.goto((room.out / "index.html").as_uri())
    last = page.locator("#grades thead th").last.bounding_box()
    assert last["x"] + last["width"] <= 700


def test_the_page_tells_what_to_teach_again_and_who_needs_a_person(page):
    def rows(table):
        return [
            " ".join(row.split()) for row in page.locator(f"{table} tbody tr").all_inner_texts()
        ]

    assert rows("#mistakes") == [
        "last: stops one node early 2 of 4",
        'first: fails "The first node is found." 1 of 4',
        'last: fails "The last node is found." 1 of 4',
    ]
    assert [row.split()[0] for row in rows("#doubts")] == ["Eve"]
    bars = page.locator("#histogram b").all_inner_texts()
    assert bars == ["1", "", "", "", "", "1", "", "1", "", "", "1"]


def test_a_name_stays_text_and_the_page_fits_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.locator("img").count() == 0
    assert page.get_by_role("link", name=HOSTILE).count() == 1
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_score_on_a_boundary_is_in_the_bar_that_starts_there():
    bars = histogram([0, 2.09, 2.1, 6.99, 7, 7.5], max_score=7)
    assert [bar.count for bar in bars] == [1, 0, 1, 1, 0, 0, 0, 0, 0, 1, 2]
    assert bars[-1].label == "7+"
