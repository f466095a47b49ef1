import json
import shutil
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from listen.models import Study
from listen.studies.promotion import promote
from listen.studies.sliders import create_study
from scoring.models import Clip
from tests.support.listeners import inattentive, listen
from tests.support.sweeps import RESEARCHER

pytestmark = pytest.mark.usefixtures("short_plans")

FORM = {"listeners": 1, "accuracy": 80, "rounds": 1}


def upload(client, rows, clips, *, paths=None, button="make"):
    table = SimpleUploadedFile("mine.csv", f"condition,a,b\n{rows}".encode())
    files = [SimpleUploadedFile(clip.name, clip.read_bytes()) for clip in clips]
    data = FORM | {"pairs": table, "clips": files, "paths": json.dumps(paths), button: ""}
    return client.post(reverse("new-pair-study"), data)


def test_the_form_shows_the_plan_before_it_makes_anything(researcher_client, batch):
    address = f"{reverse('new-study')}?batch={batch.pk}"
    assertNotContains(researcher_client.get(address), "Make the study")
    data = FORM | {"candidates": f"{batch.pk}:strong"}
    assertContains(researcher_client.post(address, data), "in 62% of such studies")
    refused = researcher_client.post(address, data | {"completion_url": "x", "make": ""})
    assertContains(refused, "Completion redirect: give a whole web address")
    assertContains(researcher_client.post(address, FORM | {"make": ""}), "Tick at least one")
    assert not Study.objects.exists()
    assert researcher_client.get(f"{address}&batch=x").status_code == 404


def test_a_sessions_controls_reasons_and_attempts_are_shown(researcher_client, study):
    [void] = listen(study, rating=inattentive)
    researcher_client.post(reverse("offer-retake", args=[void.listener_id]))
    [second] = listen(study, listeners=void.listener)
    page = researcher_client.post(
        reverse("exclude-session", args=[second.pk]), {"reason": "<b>bus"}, follow=True
    )
    shown = [
        void.why_void,
        "0 of 2 broken clips caught",
        "attempt 2",
        "4 of 4 references right",
        "1 of 1 repeats consistent",
        "Excluded by researcher: &lt;b&gt;bus",
    ]
    for text in shown:
        assertContains(page, text)


def test_a_closed_study_offers_no_links_and_refuses_more(researcher_client, study):
    link = study.listeners.get().link
    assertContains(researcher_client.get(reverse("study", args=[study.pk])), link)
    researcher_client.post(reverse("close-study", args=[study.pk]))
    page = researcher_client.post(reverse("add-links", args=[study.pk]), follow=True)
    assertContains(page, "is closed. Make a new study")
    assertNotContains(page, link)


def test_links_are_added_by_name_and_found_on_any_page(researcher_client, study):
    names = "\r\n".join(f"Guest {number:02}" for number in range(30))
    page = researcher_client.post(reverse("add-links", args=[study.pk]), {"names": names}, follow=True)
    assertContains(page, "Added 30 links. Planned listeners: 31.")
    assertNotContains(page, "Guest 29")
    found = researcher_client.get(reverse("study", args=[study.pk]), {"listener": "guest 29"})
    assertContains(found, study.listeners.get(label="Guest 29").link)
    assertNotContains(found, "Guest 01")


def test_a_study_is_renamed_and_deleted_with_the_clips_that_only_it_uses(
    researcher_client, study, pair_clips
):
    kept = set(Clip.objects.all())
    upload(researcher_client, "c,1.wav,2.wav", [pair_clips / "coded" / f"{n}.wav" for n in (1, 2)])
    listen(mine := Study.objects.latest("pk"))
    rename, delete = (reverse(name, args=[mine.pk]) for name in ("rename-study", "delete-study"))
    assertContains(researcher_client.post(rename, {"title": " "}, follow=True), "Give the study a title")
    assertContains(researcher_client.post(rename, {"title": "<Pilot>"}, follow=True), "<h1>&lt;Pilot&gt;")
    for _ in range(2):
        assertContains(researcher_client.post(delete, follow=True), f"Study {mine.pk} is deleted")
    assert (list(Study.objects.all()), set(Clip.objects.all())) == ([study], kept)


def test_a_sentinel_is_not_deleted(researcher_client, batch):
    address = reverse("delete-study", args=[promote(batch, actor=RESEARCHER).study_id])
    assertContains(researcher_client.post(address, follow=True), "the record of a promotion")


def test_simulated_studies_are_marked(researcher_client, batch):
    study = create_study([batch], actor=RESEARCHER, names=["strong"], simulated=True)
    for address in (reverse("studies"), reverse("study", args=[study.pk])):
        assertContains(researcher_client.get(address), '<span class="badge simulated">simulated</span>')


def test_queries_do_not_grow_with_the_rows(researcher_client, study, batch):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            for address in (reverse("studies"), reverse("study", args=[study.pk]), reverse("new-study")):
                assert researcher_client.get(address).status_code == 200
        return len(captured)

    listen(study)
    few = queries()
    listen(study, listeners=5)
    listen(promote(batch, actor=RESEARCHER).study)
    assert queries() == few


def test_an_uploaded_csv_can_name_only_uploaded_clips(researcher_client, pair_clips):
    clip, on_server = pair_clips / "clean" / "1.wav", pair_clips / "clean" / "2.wav"
    assertContains(
        upload(researcher_client, f"c,1.wav,{on_server}", [clip]), "is not among the uploaded clips"
    )
    assertContains(upload(researcher_client, "c,1.wav,../2.wav", [clip]), "is not among the uploaded clips")
    assert not Clip.objects.exists()


@pytest.mark.parametrize(("copies", "message"), [(1, "match one uploaded clip"), (2, "have the same name")])
def test_clips_that_differ_only_in_their_folders_are_never_guessed(
    researcher_client, pair_clips, copies, message
):
    clips = [pair_clips / "clean" / "1.wav", pair_clips / "coded" / "1.wav"]
    assertContains(upload(researcher_client, "c,clean/1.wav,coded/1.wav", clips[:copies]), message)
    upload(researcher_client, "c,coded\\1.wav,1.wav", clips, paths=["top/1.wav", "top/coded/1.wav"])
    trial = Study.objects.get().trials.get(role="test")
    assert [each.clip.rate for each in trial.stimuli.all()] == [16000, 22050]


def test_the_clips_may_come_as_one_zip(researcher_client, pair_clips, tmp_path):
    archive = Path(shutil.make_archive(tmp_path / "clips", "zip", pair_clips.parent))
    upload(researcher_client, "c,clean/2.wav,coded/2.wav", [archive])
    assert sorted(Clip.objects.values_list("rate", flat=True)) == [16000, 22050]


def test_too_many_ticked_batches_get_a_message(researcher_client):
    page = researcher_client.get(reverse("new-study"), {"batch": range(1, 22)}, follow=True)
    assertContains(page, "at most 20 batches")
