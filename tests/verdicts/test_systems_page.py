import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.urls import reverse
from playwright.sync_api import expect

from listen.results.analysis import describe
from listen.results.exports import EXPORTS
from listen.studies.manage import exclude_session
from tests.support.listeners import listen
from tests.support.studies import QUALITY, system_study
from tests.support.sweeps import RESEARCHER


@pytest.mark.parametrize("method", ["cmos", "mushra", "preference"])
def test_a_study_of_systems_shows_and_exports_its_results_before_and_after_any_answer(
    system_clips, researcher_client, method
):
    def fetch(name, *arguments):
        response = researcher_client.get(reverse(name, args=[study.pk, *arguments]))
        assert response.status_code == 200
        return response.getvalue().decode()

    def page_and_exports():
        for name in [*EXPORTS, "verdicts.html"]:
            fetch("study-export", name)
        fetch("systems-chart")
        return fetch("ears")

    study = system_study(system_clips, method, listeners=5)
    assert "No session counts yet" in page_and_exports()
    first, *_ = listen(study, QUALITY, listeners=5)
    exclude_session(first, actor=RESEARCHER, reason="<i>dozed off</i>")
    page = page_and_exports()
    assert all(text in page for text in ("Provisional: 4 of 5", "&lt;i&gt;dozed off", "play noisy on 4"))
    assert [s["name"] for s in describe(study)["systems"] if s["name"] in QUALITY] == [
        "clean",
        "hissy",
        "noisy",
    ]


def test_a_researcher_imports_ratings_with_their_clips_and_plays_a_cell(
    researcher_page, live_server, system_clips, write, tmp_path
):
    levels = {"clean": 100, "hissy": 60, "noisy": 20}
    rows = [
        f"L{who},{system},{item},{level - who - item - 50 * (who == 0 and system == 'clean')}\n"
        for who in range(6)
        for item in range(1, 5)
        for system, level in levels.items()
    ]
    page = researcher_page
    page.goto(live_server.url + reverse("import-answers"))
    page.get_by_label("Answers file").set_input_files(write("listener,system,item,rating\n" + "".join(rows)))
    page.get_by_label("Method").select_option("mushra")
    page.get_by_label("Reference system").fill("clean")
    page.get_by_label("Zip of the clips").set_input_files(
        shutil.make_archive(tmp_path / "all", "zip", system_clips)
    )
    page.get_by_role("button", name="Import").click()

    expect(page.get_by_text("Added 6 sessions and 12 clips")).to_be_visible()
    expect(page.locator("#systems tr", has_text="hissy")).to_contain_text("54.50")
    expect(page.locator("#left-out tr", has_text="L0")).to_contain_text("hidden reference under 90 on 4 of 4")
    page.get_by_role("link", name="15: play noisy on 2").press("Enter")
    expect(page.locator(".now-playing")).to_contain_text("noisy on 2")
    expect(page.locator("audio")).to_have_js_property("duration", 0.5)
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        results = Axe().run(page)
        assert results.violations_count == 0, results.generate_report()

    page.get_by_label("Show").select_option("hissy")
    page.get_by_role("button", name="Compare").click()
    expect(page.locator("#differences tbody th")).to_have_text(["clean over hissy", "hissy over noisy"])
