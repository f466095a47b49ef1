"""format-1.zip holds a batch that contract 1 scored. Nothing may judge it by a later contract's limits."""

import json
import sqlite3
import zipfile
from contextlib import closing

import pytest

from earwitness.upkeep import archive, snapshots
from earwitness.upkeep.restore import restore
from scoring.audio.spectral.scan import fingerprint
from scoring.batches.confirming import confirm
from scoring.batches.playing import playable_seeds
from scoring.batches.storing import score_and_store
from scoring.concepts.freezing import MeasurementChanged
from scoring.inputs.errors import InputError
from scoring.models import Batch, Refutation, Render
from tests.support.sweeps import RESEARCHER
from tests.upkeep.test_stored_data import FIXTURE


@pytest.mark.django_db(transaction=True)
def test_a_stored_batch_stays_under_its_contract_until_the_concept_is_revised(renders, run):
    restore(FIXTURE)
    old = Batch.objects.get()
    assert (old.contract, old.contract_version, playable_seeds(old)) == ("paired", 1, [1, 2, 3])
    assert {render.seed for render in old.renders.filter(kind="null")} == {31, 32}
    assert (old.overall.limits.seed_identity["onset"], old.overall.limits.flip_seeds) == (0.5, None)

    attempts = old.candidates.get(rank=1).confirmations.count()
    with pytest.raises(InputError, match=r"scored under contract 1.*revise the concept"):
        confirm(old.candidates.get(rank=1), actor=RESEARCHER, path=renders.file)
    assert old.candidates.get(rank=1).confirmations.count() == attempts

    renders.set(concept={"name": old.concept.name})
    with pytest.raises(MeasurementChanged, match="earwitness concept revise") as refusal:
        score_and_store(renders.file, actor=RESEARCHER)
    assert refusal.value.changes == ["contract is 2, but was frozen as 1."]
    revised = run("concept", "revise", renders.file, "--reason", "A new contract", "--json")
    assert (revised["contract"], revised["revision"]) == (2, 2)
    assert run("confirm", revised["batch"], "strong", "--json")["status"] != "refuted"


def test_a_stored_sweep_is_not_held_to_todays_input_rules(renders, researcher_client):
    batch = score_and_store(renders.file, actor=RESEARCHER)
    outdated = batch.sweep | {"dropped": 1, "unit": 1e-9}
    outdated["axis"] |= {"keep": 0.1, "may_move": ["a guard that is gone"]}
    Batch.objects.update(sweep=outdated)
    for page in ("", "export/report.html", "export/scores.json"):
        assert researcher_client.get(f"/batches/{batch.pk}/{page}").status_code == 200


@pytest.mark.django_db(transaction=True)
def test_a_stored_refutation_comes_to_follow_the_samples(tmp_path, settings):
    zipfile.ZipFile(FIXTURE).extractall(tmp_path / "backup")
    for clip in (tmp_path / "backup/clips").iterdir():
        (settings.CLIPS_ROOT / clip.name[:2]).mkdir(exist_ok=True)
        clip.move_into(settings.CLIPS_ROOT / clip.name[:2])
    database = tmp_path / "backup" / archive.DATABASE
    with closing(sqlite3.connect(database)) as old, old:
        failed = json.dumps(
            [{"where": "holdout seeds", "gate": {"name": "G6", "state": "fail", "reason": ""}}]
        )
        old.execute(
            "INSERT INTO scoring_confirmation "
            "(candidate_id, status, checks, used_holdout, asked_by, created) "
            "SELECT id, 'refuted', ?, 1, 'optimizer', '2026-01-01' FROM scoring_candidate WHERE rank = 1",
            [failed],
        )
    with snapshots.opened(database) as migrated:
        refutation = Refutation.objects.using(migrated).get()
        ladders = Render.objects.using(migrated).filter(candidate__rank=1, kind="ladder")
        ends = [each.clip for each in ladders.filter(seed__in=[1, 2, 3], scale__in=[-1, 1])]
    assert refutation.clips == {fingerprint(clip.path): clip.hash for clip in ends}
    assert refutation.checks == json.loads(failed)
