from xml.etree import ElementTree

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.tasks.signals import task_finished
from django.urls import reverse
from django_tasks_db.models import DBTaskResult

from scoring.models import Clip, Screen
from scoring.screens import describe, run_batch_screen, screen_batch, screen_file
from tests.repool.conftest import change_row
from tests.support.sweeps import RESEARCHER

pytestmark = pytest.mark.django_db


def labels(*seeds, text=b"0\t0.5\tfirst half\n"):
    return {"labels": [SimpleUploadedFile(f"seed{seed}.txt", text) for seed in seeds]}


def test_an_empty_list_says_what_to_do(researcher_client):
    assert "earwitness repool" in researcher_client.get(reverse("screens")).text


def test_a_screens_page_shows_its_numbers_and_its_earlier_registrations(researcher_client, panel):
    earlier = screen_file(panel, actor=RESEARCHER)
    change_row(panel, 0, name="<b>$x^$\x01")
    screen = screen_file(panel, actor=RESEARCHER)
    assert screen.get_absolute_url() == reverse("screen", args=[screen.pk])

    page = researcher_client.get(screen.get_absolute_url()).text
    result = screen.result
    for text in (
        f"{result.rows[0].critical:.4f}",
        f"{result.pairs[0].ci[0]:+.4f}",
        "100%",
        screen.hash,
        "&lt;b&gt;",
    ):
        assert text in page
    assert f'href="{earlier.get_absolute_url()}"' in page
    assert "later screen" in researcher_client.get(earlier.get_absolute_url()).text
    assert researcher_client.get(reverse("screens")).text.count(">holds<") == 2
    assert researcher_client.get(reverse("screen-json", args=[screen.pk])).json() == describe(screen)

    chart = ElementTree.fromstring(researcher_client.get(reverse("screen-forest", args=[screen.pk])).content)
    assert "second \N{MINUS SIGN} <b>$x^$" in "".join(chart.itertext())


def test_a_descriptive_page_leads_with_the_failed_check(researcher_client, panel):
    change_row(panel, 0, published=1)
    page = researcher_client.get(screen_file(panel, actor=RESEARCHER).get_absolute_url()).text
    assert page.index("was published as 1.0") < page.index("Pooled values")
    assert ">holds<" not in page


def test_a_screen_that_is_only_registered_offers_its_pool_and_runs_later(researcher_client, batch):
    form = labels(1, 2, 3) | {"register": ""}
    page = researcher_client.post(reverse("screen-batch", args=[batch.pk]), form, follow=True)
    assert (page.has_header("Refresh"), DBTaskResult.objects.count()) == (False, 0)
    screen = batch.screens.get()
    pool = researcher_client.get(reverse("screen-pool", args=[screen.pk])).getvalue().decode().splitlines()
    assert pool[1].startswith("1,0,0.0,")

    researcher_client.post(reverse("run-screen", args=[screen.pk]))
    run_batch_screen.call(*DBTaskResult.objects.get().args_kwargs["args"])
    assert batch.screens.get().result.critical_frames == 2 * len(pool[1:])


def test_a_screen_of_another_order_does_not_vouch_for_the_leaderboard(researcher_client, batch):
    screen = screen_batch(batch, actor=RESEARCHER)
    assert "See the screen" in researcher_client.get(reverse("batch", args=[batch.pk])).text
    del screen.registration_json["inputs"]["order"]  # as version 0.1.0 stored it
    screen.save()
    assert "See the screen" not in researcher_client.get(reverse("batch", args=[batch.pk])).text
    assert "Run a new one" in researcher_client.get(screen.get_absolute_url()).text


def test_the_button_registers_at_once_and_a_worker_does_the_rest(researcher_client, batch):
    waiting = researcher_client.post(reverse("screen-batch", args=[batch.pk]), labels(1, 2, 3), follow=True)
    screen = batch.screens.get()
    assert (screen.state, screen.registered_by) == ("registered", "researcher")
    assert "overlaps a label" in waiting.text
    assert waiting.has_header("Refresh")
    assert researcher_client.get(reverse("screen-forest", args=[screen.pk])).status_code == 404

    job = DBTaskResult.objects.get()
    job.task.call(*job.args_kwargs["args"])
    done = researcher_client.post(reverse("screen-batch", args=[batch.pk]), labels(1, 2, 3), follow=True)
    assert "Pooled values" in done.text
    assert not done.has_header("Refresh")
    assert (Screen.objects.count(), DBTaskResult.objects.count()) == (1, 1)
    assert batch.screens.get().summary in researcher_client.get(reverse("batch", args=[batch.pk])).text


def test_bad_labels_come_back_to_the_batch_page_and_register_nothing(researcher_client, batch):
    page = researcher_client.post(
        reverse("screen-batch", args=[batch.pk]), labels(1, text=b"2\t1"), follow=True
    )
    assert "seed1.txt, line 1" in page.text
    assert not Screen.objects.exists()


def test_a_job_that_fails_says_so_on_the_page(researcher_client, batch, settings, tmp_path):
    page = researcher_client.post(reverse("screen-batch", args=[batch.pk])).url
    settings.CLIPS_ROOT = tmp_path
    run_batch_screen.call(batch.screens.get().pk)
    response = researcher_client.get(page)
    assert "gave no result" in response.text
    assert any(clip.hash in response.text for clip in Clip.objects.all())
    assert not response.has_header("Refresh")


def test_a_job_that_the_worker_gave_up_on_stops_waiting(researcher_client, batch):
    page = researcher_client.post(reverse("screen-batch", args=[batch.pk])).url
    DBTaskResult.objects.update(status="FAILED", exception_class_path="builtins.MemoryError")
    task_finished.send(None, task_result=DBTaskResult.objects.get().task_result)
    assert "Run it again" in researcher_client.get(page).text
