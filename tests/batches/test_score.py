import csv
import io
import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pytest
from django.core.management import CommandError
from django.db import connection

from scoring.batches.exports import EXPORTS
from scoring.batches.playing import playable_seeds
from scoring.batches.storing import score_and_store
from scoring.concepts.freezing import MeasurementChanged
from scoring.contract.paired.contract import Paired
from scoring.contract.scorer import score_sweep
from scoring.models import Batch, Clip, Concept, Revision
from scoring.synth import sliders
from scoring.synth.sweeps import write_ladder, write_variant
from tests.support.renders import PLUS, TINY, TOKEN, ZERO
from tests.support.sweeps import RESEARCHER


def test_the_command_prints_the_machine_output(run, renders):
    printed = run("score", renders.file, "--json")
    assert printed["batch"] == Batch.objects.get().pk
    assert (printed["axis"]["p"], printed["null"]["n"]) == (2 / 64, 125)
    strong = printed["candidates"][1]
    assert (strong["name"], strong["status"], strong["failed"], strong["rank"]) == ("strong", "passed", [], 1)
    assert strong["score"] == min(strong["effect"].values()) / (min(strong["effect"].values()) + 2)
    assert len(strong["guards"]) == 8


def test_the_table_explains_a_veto_and_shows_names_as_they_are(run, renders):
    renders.change(f"strong-seed1/{PLUS}", lambda audio: 0 * audio)
    renders.rename("strong", "x[bold]")
    renders.file.write_text(renders.file.read_text().replace("x[bold]", "'x[bold]'"))
    printed = run("score", renders.file)
    assert "vetoed G1" in printed
    assert f"G1: The level of x[bold]-seed1/{PLUS}" in printed


def test_a_stored_batch_holds_what_scoring_found(renders):
    batch = Batch.objects.get(pk=score_and_store(renders.file, actor=RESEARCHER).pk)
    assert batch.result == score_sweep(renders.file)
    assert batch.spec.concept.plus.label == "Glossy"
    render = batch.renders.get(candidate__name="strong", seed=2, scale=1)
    assert render.clip.path.read_bytes() == (renders / render.name).read_bytes()
    assert not batch.renders.filter(seed__in=batch.spec.seeds.holdout).exists()


def test_the_same_sweep_is_the_same_batch_wherever_it_lies(renders, tmp_path):
    first = score_and_store(renders.file, actor=RESEARCHER)
    renders.remove("confirm-*")
    moved = renders.folder.rename(tmp_path / "moved") / "sweep.yaml"
    again = score_and_store(moved, actor=RESEARCHER)
    assert (again, again.source) == (first, str(moved))


def test_a_changed_clip_makes_a_new_batch(renders):
    first = score_and_store(renders.file, actor=RESEARCHER)
    renders.change(f"strong-seed1/{PLUS}", lambda audio: 0.9 * audio)
    second = score_and_store(renders.file, actor=RESEARCHER)
    assert second != first
    assert second.revision == first.revision


def test_listen_clips_are_stored_but_never_required(renders):
    (renders / f"strong-seed22/{PLUS}").write_text("not audio")
    batch = score_and_store(renders.set(seeds={"holdout": [], "listen": [21, 22, 23]}), actor=RESEARCHER)
    assert {each.status for each in batch.candidates.all()} == {"passed"}
    assert batch.renders.filter(seed__in=[21, 22, 23]).count() == 5
    assert batch.notes[0].startswith(f"Left out of listening: strong-seed22/{PLUS}")


@pytest.mark.parametrize("slider", [sliders.honest(20), sliders.hiss, sliders.silence, sliders.another_song])
def test_a_listen_ladder_that_fails_a_limit_for_one_seed_is_never_offered(renders, slider):
    write_variant(renders.folder, "strong", sliders.honest(3), TINY)
    for seed, used in (7, slider), (8, sliders.honest(3)):
        write_ladder(renders / f"strong-seed{seed}", used, sliders.Take(seed, 1, TINY.rate), TINY.scales)
    batch = score_and_store(renders.set(seeds={"listen": [7, 8]}), actor=TOKEN)
    assert [batch.renders.filter(seed=seed).count() for seed in (7, 8)] == [0, 3]
    assert batch.notes[0].startswith("Left out of listening: ")
    assert (playable_seeds(batch), playable_seeds(batch, scored_only=True)) == ([1, 2, 3, 7, 8], [1, 2, 3])


def test_unfit_listen_clips_take_one_line_for_a_candidate_and_one_for_all_the_vetoed(renders):
    for name, seed in product(("steady", "strong"), (7, 8, 9)):
        write_ladder(
            renders / f"{name}-seed{seed}", sliders.silence, sliders.Take(seed, 1, TINY.rate), TINY.scales
        )
    renders.change(f"steady-seed1/{PLUS}", lambda audio: 0 * audio)
    notes = score_and_store(renders.set(seeds={"listen": [7, 8, 9]}), actor=TOKEN).notes
    passed, vetoed = (note for note in notes if note.startswith("Left out of listening"))
    assert re.fullmatch(r".*: strong-seed7/\S+ and its ladder, which fails G1.* \(And 2 more.\)", passed)
    assert vetoed.endswith("that fail a check (3 in all).")


def test_a_refusal_exits_with_2_and_stores_nothing(run, renders, settings):
    (renders / f"null-seed31/{ZERO}").write_text("not audio")
    with pytest.raises(CommandError, match="null-seed31") as refusal:
        run("score", renders.file)
    assert refusal.value.returncode == 2
    assert not any(model.objects.exists() for model in (Batch, Concept, Clip))
    assert not list(settings.CLIPS_ROOT.glob("??/*"))


def test_an_upload_leaves_no_trace_of_the_servers_paths(renders, tmp_path):
    (renders / f"strong-seed1/{PLUS}").write_text("not audio")
    score_and_store(renders.file, actor=TOKEN, within=tmp_path / "upload")
    renders.set(checkpoints="models")
    batch = score_and_store(renders.file, actor=TOKEN, within=tmp_path / "upload")
    assert str(tmp_path) not in EXPORTS["scores.json"](batch) + batch.source
    with pytest.raises(MeasurementChanged) as refusal:
        score_and_store(renders.set(unit=2), actor=TOKEN, within=tmp_path / "upload")
    assert str(tmp_path) not in str(refusal.value)


def test_a_language_model_sweep_is_stored_for_listening(run, renders):
    assert "listening only" in run("score", renders.set(host="lm"))
    batch = Batch.objects.get()
    assert (batch.revision, batch.overall.axis, batch.renders.filter(kind="ladder").count()) == (
        None,
        None,
        2 * 3 * 3,
    )


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("unit", "refused"), [(1, 0), (2, 1)])
def test_two_scorers_at_once_give_one_batch_and_one_revision(renders, monkeypatch, unit, refused):
    renders.copy("sweep.yaml", "other.yaml")
    renders.set(unit=unit)
    both_have_measured, gather = threading.Barrier(2, timeout=60), Paired.gather

    def gather_together(*arguments, **options):
        evidence = gather(*arguments, **options)
        both_have_measured.wait()
        return evidence

    def score(path):
        try:
            return score_and_store(path, actor=RESEARCHER).pk
        except MeasurementChanged:
            return None
        finally:
            connection.close()

    monkeypatch.setattr(Paired, "gather", staticmethod(gather_together))
    with ThreadPoolExecutor(2) as pool:
        found = list(pool.map(score, [renders.file, renders / "other.yaml"]))
    assert (found.count(None), found.count(Batch.objects.get().pk)) == (refused, 2 - refused)
    assert Revision.objects.count() == 1
    assert all(clip.path.exists() for clip in Clip.objects.all())


def test_exports_hold_the_scores_and_no_formula(renders):
    renders.rename("strong", "=1+1")
    batch = score_and_store(renders.file, actor=RESEARCHER)
    best = batch.candidates.get(rank=1)
    scores, metric = (
        list(csv.DictReader(io.StringIO(EXPORTS[name](batch).removeprefix("\ufeff"))))
        for name in ("scores.csv", "metric.csv")
    )
    assert (scores[1]["name"], float(scores[1]["score"]), scores[1]["G6"]) == ("'=1+1", best.score, "pass")
    assert metric[2] == {"run": "'=1+1", "side": "plus", "value": str(best.effect_plus)}
    assert len(json.loads(EXPORTS["scores.json"](batch))["candidates"][1]["rungs"]) == 6
