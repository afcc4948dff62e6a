"""A page in the system's Chromium, for tests of what people see in a browser."""

import shutil
from contextlib import contextmanager

import pytest

_PROGRAMS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]


@contextmanager
def chromium_page(**context_options):
    """Yield a Playwright page that is offline. A script error on it fails the test.

    The options are those of `Browser.new_context`, such as `viewport` or `color_scheme`.
    """
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    program = next(filter(None, map(shutil.which, _PROGRAMS)), None)
    if program is None:
        pytest.skip("Chromium is not on PATH, so pages are not tried in a browser")
    errors = []
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=program)
        try:
            page = browser.new_context(**{"offline": True, **context_options}).new_page()
            page.on("pageerror", lambda error: errors.append(error.message))
            yield page
        finally:
            browser.close()
    assert errors == []
