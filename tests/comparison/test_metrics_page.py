import io

from axe_playwright_python.sync_playwright import Axe
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from playwright.sync_api import expect

from earwitness.jobs.worker import Worker
from listen.comparison.adding import add_metrics
from listen.comparison.uploads import MetricFile
from listen.models import Study
from tests.support.listeners import listen
from tests.support.sweeps import RESEARCHER


def test_a_researcher_ranks_metrics_and_plays_a_point(
    researcher_page, live_server, rated, system_folders, wide, write
):
    page = researcher_page
    page.goto(live_server.url + reverse("study-metrics", args=[rated("--clips", system_folders)]))
    page.get_by_label("Metric files").set_input_files(write("system,value\ngood,high\n"))
    page.get_by_role("button", name="Upload and compare").click()
    expect(page.get_by_role("alert")).to_contain_text("line 2: value 'high' is not a number")

    page.get_by_label("Metric files").set_input_files([wide, write("system,<i>&\ngood,1\nbad,2\nstray,3\n")])
    page.get_by_role("button", name="Upload and compare").click()
    expect(page.locator("tbody.best a")).to_have_text(["Truth", "noise level"])
    expect(page.get_by_text("'stray' is not in this study")).to_be_visible()

    # Truth is highest for the least noise, so that clip is the scatter's rightmost point.
    scatter = page.locator("#scatter")
    scatter.locator("img").evaluate("image => image.decode()")
    scatter.click(position={"x": scatter.bounding_box()["width"] - 5, "y": 20})
    expect(page.locator("#point h3")).to_have_text("good, take.0")
    page.wait_for_function("() => document.querySelector('#point audio').currentTime > 0")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#point h3")).to_have_text("good, take.1")
    worst = page.locator(".misses button").first
    worst.click()
    expect(page.locator("#point h3")).to_contain_text(worst.get_attribute("data-part"))
    page.emulate_media(color_scheme="dark")
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()

    page.get_by_label("Direction").select_option("lower")
    page.get_by_role("button", name="Set", exact=True).click()
    expect(page.locator("tbody.backwards a")).to_have_text(["Truth"])
    page.get_by_role("button", name="Remove").first.click()
    page.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(page.get_by_role("link", name="Truth")).to_have_count(0)


def test_computing_in_the_browser_is_a_job_that_ends_on_the_ranking(researcher_client, rated, system_folders):
    page = reverse("study-metrics", args=[rated("--clips", system_folders)])
    job = researcher_client.post(page, {"compute": "", "metrics": ["sisdr"]}).url
    assert job in researcher_client.get(page).text
    Worker().drain()
    assert "sisdr follows these listeners" in researcher_client.get(job, follow=True).text


def test_a_page_that_names_a_removed_metric_still_works(researcher_client, rated, run, wide):
    study = rated()
    run("compare", study, wide)
    remove = reverse("remove-metric", args=[study, Study.objects.get().metrics.get(name="dice").pk])
    for _ in range(2):
        assert "Truth follows" in researcher_client.post(remove, follow=True).text
    stated = researcher_client.post(
        reverse("metric-direction", args=[study]), {"metric": "dice"}, follow=True
    )
    assert "has no metric" in stated.text
    assert researcher_client.get(reverse("metric-chart", args=[study]), {"metric": "dice"}).status_code == 404


def test_a_slider_studys_page_and_chart_take_no_more_queries_for_more_data(new_study, researcher_client):
    def queries(names, listeners):
        study = new_study(*names, listeners=listeners)
        listen(study, 0.8, listeners=listeners)
        files = [
            MetricFile(io.BytesIO(b"run,value\nstrong,1"), f"{number}.csv") for number in range(listeners)
        ]
        add_metrics(study, files=files, actor=RESEARCHER)
        with CaptureQueriesContext(connection) as made:
            for view in ("study-metrics", "metric-chart"):
                assert (
                    "along" in researcher_client.get(reverse(view, args=[study.pk]), {"metric": "along"}).text
                )
        return len(made)

    assert queries(["strong", "gentle"], 1) == queries([], 3)
