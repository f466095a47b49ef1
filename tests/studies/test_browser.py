import re
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from listen.models import Study
from tests.support.listeners import inattentive, listen

pytestmark = pytest.mark.usefixtures("short_plans")


def assert_accessible(page):
    results = Axe().run(page)
    assert not results.violations_count, results.generate_report()


def press(page, name):
    page.get_by_role("button", name=name).first.click()
    expect(page.locator("form[inert]")).to_have_count(0, timeout=60_000)


def test_a_researcher_plans_makes_and_runs_a_study(researcher_page, live_server, batch):
    page = researcher_page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"{live_server.url}/studies/")
    page.get_by_role("link", name="New slider study").click()
    assert_accessible(page)
    page.get_by_role("link", name=f"Choose batch {batch.pk}").click()
    press(page, "Show the plan")
    expect(page.locator("#outcome")).to_contain_text("107")
    assert_accessible(page)
    page.get_by_label("collapse").uncheck()
    page.get_by_label("Planned listeners").fill("2")
    expect(page.get_by_role("button", name="Make the study")).to_have_count(0)
    press(page, "Show the plan")
    press(page, "Make the study")

    press(page, "Copy the link for Listener 2")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    study = Study.objects.get()
    assert (study.trial_count, study.planned_listeners) == (91, 2)
    assert page.evaluate("navigator.clipboard.readText()") == study.listeners.last().link

    listen(study, rating=inattentive)
    listen(study)
    page.reload()
    press(page, "Exclude Listener 2's session")
    page.get_by_label("Reason").fill("Knew the candidates")
    assert_accessible(page)
    press(page, re.compile("^Exclude$"))
    expect(page.get_by_text("Excluded by researcher: Knew the candidates")).to_be_visible()
    press(page, "Erase Listener 1")
    press(page, re.compile("^Erase$"))
    expect(page.get_by_text("The listener is erased")).to_be_visible()
    assert [listener.number for listener in study.listeners.all()] == [2]
    page.goto(f"{live_server.url}/studies/")
    assert_accessible(page)


def test_a_folder_of_pairs_is_chosen_once_and_outlasts_a_refusal(researcher_page, live_server, pair_clips):
    page = researcher_page
    page.goto(f"{live_server.url}/studies/new/pairs/")
    page.get_by_label("CSV of pairs").set_input_files(pair_clips / "pairs.csv")
    press(page, "Show the plan")
    expect(page.get_by_role("alert")).to_contain_text("Choose the clips")
    page.get_by_label("The folder of clips").set_input_files(pair_clips)
    page.get_by_label("Method").select_option("ABX")
    press(page, "Show the plan")
    expect(page.locator("#outcome")).to_contain_text("differ in length")
    assert_accessible(page)
    press(page, "Make the study")
    expect(page.get_by_role("link", name="Verdicts", exact=True)).to_be_visible()
    tests = Study.objects.get().trials.filter(role="test")
    assert [(t.method.name, *(s.clip.rate for s in t.stimuli.all())) for t in tests] == [
        ("abx", 22050, 16000)
    ] * 3


def test_too_many_files_are_replaced_by_a_zip_of_the_systems(
    researcher_page, live_server, system_clips, tmp_path, settings
):
    settings.DATA_UPLOAD_MAX_NUMBER_FILES = 11
    page = researcher_page
    page.goto(f"{live_server.url}/studies/new/systems/")
    page.get_by_label("The folder of clips").set_input_files(system_clips)
    assert page.locator("#systems option").count() == 3
    press(page, "Show the plan")
    expect(page.get_by_role("alert")).to_contain_text("That is 12 files")
    page.get_by_label("Or one zip").set_input_files(
        shutil.make_archive(tmp_path / "clips", "zip", system_clips)
    )
    press(page, "Show the plan")
    expect(page.get_by_role("alert")).to_contain_text("MUSHRA needs a reference")
    page.get_by_label("Reference", exact=True).fill("clean")
    press(page, "Show the plan")
    expect(page.locator("#outcome")).to_contain_text("anchor35")
    assert_accessible(page)
    press(page, "Make the study")
    expect(page.get_by_role("heading", name="clips: MUSHRA")).to_be_visible()
