import shutil
from statistics import median

import numpy as np
import pytest
from django.core.management import CommandError
from scipy.special import expit, logit

from listen.comparison.slider_measures import built_in_metrics
from listen.models import Stimulus, StudyMetric
from listen.results.verdicts import study_verdicts
from listen.studies.sliders import create_study
from scoring.batches.storing import score_and_store
from tests.comparison.conftest import metric, table
from tests.support.listeners import listen
from tests.support.sweeps import RESEARCHER, SLIDERS

TRUTH = {
    (name, side): (n + 0.3 * (side == "plus")) / 2
    for n, name in enumerate(SLIDERS)
    for side in ("plus", "minus")
}
BY_SIDE = "run,side,value\n" + "".join(f"{name},{side},{value}\n" for (name, side), value in TRUTH.items())


def values(data, name="file"):
    return {(point["name"], point["side"]): point["value"] for point in metric(data, name)["points"]}


def test_the_metric_that_drives_simulated_listeners_is_recovered_whichever_way_it_runs(new_study, run, write):
    study = new_study(listeners=20)
    listen(study, lambda trial: expit(1.5 * TRUTH[trial.condition.name, trial.side] - 0.5), listeners=20)
    random = np.random.default_rng(0)
    rows = [(*side, value, -value, *random.normal(size=3)) for side, value in TRUTH.items()]
    data = run("compare", study.pk, write(table("run,side,up,down,a,b,c", rows)), "--json")
    up, down = metric(data, "up"), metric(data, "down")
    assert (up["rank"], up["direction"], down["rank"], down["direction"]) == (1, "higher", 1, "lower")
    assert (up["rho"] > 0.9, up["p"] < 0.05, up["auc"] > 0.9, up["gap"] > 0.2) == (True,) * 4
    assert up["threshold"] == pytest.approx((logit(0.75) + 0.5) / 1.5, abs=0.15)
    assert down["threshold"] == pytest.approx(-up["threshold"])
    assert [metric(data, name)["threshold"] for name in "abc"] == [None] * 3
    assert data["ceiling"] > 0.5

    lead = up["rho"] - abs(metric(data, "score")["rho"])
    assert (down["difference"]["against"], down["difference"]["rho"]) == ("score", pytest.approx(lead))
    assert down["difference"]["interval"] == pytest.approx(up["difference"]["interval"], abs=1e-5)
    assert "Lead over along" in run("compare", study.pk, "--against", "along")


def test_computed_metrics_set_each_slider_clip_against_its_zero_clip(new_study, run):
    study = new_study("strong", "gentle", "no-op")
    listen(study)
    data = run("compare", study.pk, "--compute", "logmel", "spectrum", "--json")
    distances = values(data, "logmel")
    assert distances["strong", "minus"] > distances["gentle", "minus"] > distances["no-op", "minus"]
    assert metric(data, "logmel")["direction"] == "higher"
    assert values(data, "spectrum width") == pytest.approx(values(data, "width delta"), abs=1e-4)
    assert values(data, "spectrum centroid")["strong", "minus"] > 0


def test_built_in_metrics_are_each_clips_own_measures_times_the_scales_sign(new_study):
    study = new_study("strong")
    built_in = {each.name: dict(each.entries) for each in built_in_metrics(study_verdicts(study))}
    candidate = study.conditions.get().candidate
    rungs = {rung.seed: rung for rung in candidate.result.rungs if rung.scale == -1}
    trial = study.trials.filter(block__method="direction", side="minus", role="test").first()
    assert len(built_in) == 10
    assert built_in["score"][trial.pk] == candidate.score
    assert built_in["effect"][trial.pk] == candidate.effect_minus
    assert built_in["along"][trial.pk] == -rungs[trial.seed].along > 0
    assert built_in["centroid delta"][trial.pk] == -rungs[trial.seed].deltas["centroid"] > 0

    Stimulus.objects.update(name="unmeasured.wav")  # as a `listen` seed, which is never measured
    along = next(each for each in built_in_metrics(study_verdicts(study)) if each.name == "along")
    assert dict(along.entries)[trial.pk] == -median(rung.along for rung in rungs.values())


def test_under_five_candidates_there_are_points_and_no_figure(new_study, run, write):
    study = new_study("strong", "gentle", "no-op", "reversed")
    listen(study, 0.7)
    data = run("compare", study.pk, write(BY_SIDE), "--json")
    assert {each[key] for each in data["metrics"] for key in ("rho", "p", "auc", "gap", "threshold")} == {
        None
    }
    assert len(values(data)) == 8
    assert "The data can't tell" in run("compare", study.pk)


def test_each_way_to_key_a_file_reaches_the_right_sides_and_the_rest_is_listed(new_study, run, write):
    study = new_study("strong", "gentle")
    listen(study)

    def compare(text, **options):
        return run("compare", study.pk, write(text, **options), "--json")

    saved = "My metric\r\n\r\nRun;Side;Value\r\nSTRONG;+;1,5\r\nstrong;neg;-2\r\n"
    saved += "gentle;POS;3\r\ngentle;'-;\r\nstronk;-;1\r\n"
    data = compare(saved, encoding="utf-16")
    assert values(data) == {("strong", "plus"): 1.5, ("strong", "minus"): -2, ("gentle", "plus"): 3}
    assert metric(data, "file")["unmatched"] == [
        "Line 7: 'gentle' has no value.",
        "Line 8: 'stronk' is not in this study. Did you mean 'strong'?",
    ]

    data = compare("run,value\nstrong,4\nstrong,4\n")
    assert values(data) == {("strong", "plus"): 4, ("strong", "minus"): 4}
    assert (metric(data, "file")["uncovered"], StudyMetric.objects.count()) == (["gentle"], 1)

    tests = study.trials.filter(block__method="direction", condition__name="strong")
    (plus, zero), (minus, _) = (tests.filter(side=side).first().stimuli.all() for side in ("plus", "minus"))
    windows_path = "C:\\renders\\" + plus.name.replace("/", "\\")
    file_name = plus.name.split("/")[-1]
    data = compare(
        f"clip,value\n{windows_path},5\n{minus.clip_id},6\n{zero.name},0\n{file_name},7\nx/{file_name},8\n"
    )
    assert values(data) == {("strong", "plus"): 5, ("strong", "minus"): 6}
    for line, reason in zip(
        metric(data, "file")["unmatched"], ("zero clip", "full name", "in none"), strict=True
    ):
        assert reason in line

    assert (
        values(compare("run,value\nstrong,9\n", name="score.csv"), "score (uploaded)")["strong", "plus"] == 9
    )


def test_a_bad_file_is_refused_with_its_cause_and_stores_nothing(study, run, write):
    good = write("run,value\nstrong,1\n", "good.csv")
    for text, options, message in [
        ("name,score\nstrong,1\n", (), "needs a header row"),
        ("run,value\nstrong,high\n", (), "line 2: value 'high' is not a number"),
        ("run,value\nstrong,1e200\n", (), "line 2: value is beyond the limit"),
        ("run,value\nstrong,1\nstrong,2\n", (), "line 3: line 2 gives it another value"),
        ("run,side,value\nstrong,up,1\n", (), "line 2: side 'up'"),
        ("run,value\nother,1\n", (), "No row of .* matches study .*, which has strong"),
        ("run,value\nstrong,1\n", ("--against", "scor"), "Did you mean 'score'"),
        ("run,value\nstrong,1\n", (good,), "same name"),
    ]:
        with pytest.raises(CommandError, match=message) as refusal:
            run("compare", study.pk, good, write(text), *options)
        assert (refusal.value.returncode, StudyMetric.objects.count()) == (2, 0)


def test_across_batches_a_run_is_named_as_the_study_command_names_it(batch, sweep, tmp_path, run, write):
    again = shutil.copytree(sweep.parent, tmp_path / "again") / sweep.name
    again.write_text(again.read_text().replace("sweep: ", "sweep: second-", 1))
    other = score_and_store(again, actor=RESEARCHER)
    study = create_study([batch, other], actor=RESEARCHER, names=["strong"])
    listen(study)
    file = write(f"run,value\n{batch.pk}:strong,1\nstrong (batch {other.pk}),2\nstrong,3\n")
    data = run("compare", study.pk, file, "--json")
    assert [values(data)[f"strong (batch {each.pk})", "plus"] for each in (batch, other)] == [1, 2]
    assert "Line 4: 'strong' fits 2" in metric(data, "file")["unmatched"][0]
