import shutil

import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse

from earwitness.upkeep.deletion import delete_batch
from listen.models import Study
from listen.results.analysis import describe
from listen.studies.candidates import references
from listen.studies.promotion import promote
from scoring.batches.storing import score_and_store
from scoring.models import Batch, Clip
from tests.support.listeners import listen
from tests.support.sweeps import RESEARCHER


def stored(settings):
    on_disk = {path.name for path in settings.CLIPS_ROOT.glob("??/*")}
    assert on_disk == set(Clip.objects.values_list("pk", flat=True))
    return on_disk


def test_deleting_a_batch_frees_its_clips_and_drops_its_unanswered_studies(batch, study, settings):
    promote(batch, actor=RESEARCHER)
    count = len(stored(settings))
    assert delete_batch(batch) == count > 0
    assert (stored(settings), Study.objects.count(), Batch.objects.count()) == (set(), 0, 0)


def test_an_answered_study_keeps_its_clips_and_its_verdicts(batch, study, settings, researcher_client):
    listen(study)
    before = describe(study)["candidates"][0]
    delete_batch(batch)
    assert stored(settings) == set(study.trials.values_list("stimuli__clip", flat=True))
    after = describe(study)["candidates"][0]
    heard = ("name", "correct", "trials", "verdict")
    assert [after[key] for key in heard] == [before[key] for key in heard] == ["strong", 11, 11, "audible"]
    assert [side["damage"] for side in after["sides"].values()] == ["no damage found"] * 2
    for page in ("study", "ears"):
        assert researcher_client.get(reverse(page, args=[study.pk])).status_code == 200


def test_clips_that_another_batch_uses_stay(batch, sweep, tmp_path, settings):
    again = shutil.copytree(sweep.parent, tmp_path / "again") / sweep.name
    again.write_text(again.read_text().replace("- {name: gentle, role: candidate}\n", ""))
    other = score_and_store(again, actor=RESEARCHER)
    assert delete_batch(batch) > 0
    assert stored(settings) == set(other.renders.values_list("clip", flat=True))


def test_the_holdout_seeds_stay_used(batch):
    for name, used in ("strong", True), ("strong", True), ("gentle", False):
        batch.candidates.get(name=name).confirmations.create(checks=[], used_holdout=used)
    delete_batch(batch)
    assert batch.concept.revisions.get().holdout_uses == 1


def test_a_batch_with_an_answered_sentinel_is_kept(batch):
    listen(promote(batch, actor=RESEARCHER).study)
    with pytest.raises(CommandError, match="its sentinel has answers"):
        call_command("delete", batch.pk)
    assert Batch.objects.count() == 1


def test_a_later_batch_keeps_the_onboard_ladders_that_its_studies_play(batch, sweep, tmp_path, settings):
    without_ladders = shutil.ignore_patterns("onboard", "*_REF_*")
    again = shutil.copytree(sweep.parent, tmp_path / "again", ignore=without_ladders) / sweep.name
    later = score_and_store(again, actor=RESEARCHER)
    before = references(later)
    delete_batch(batch)
    assert references(later) == before != []
    delete_batch(later)
    assert stored(settings) == set()
