"""Real Chromium, through Playwright."""

import shutil

import pytest
from playwright.sync_api import Error, sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def launch(playwright):
    """The `chromium` on PATH, else the one that `make test` had Playwright install."""
    return playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        try:
            chromium = launch(playwright)
        except Error as error:
            pytest.fail(f"No browser. Put `chromium` on PATH, or run `playwright install chromium`.\n{error}")
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    """A fresh page. A script error, or anything that the content security policy blocks, fails the test."""
    context = browser.new_context()
    page = context.new_page()
    errors = []
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
    yield page
    context.close()
    assert errors == []


@pytest.fixture
def researcher_page(page, live_server, researcher_client):
    """A page that is logged in to `live_server`."""
    cookie = researcher_client.cookies["sessionid"]
    page.context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": live_server.url}])
    return page
