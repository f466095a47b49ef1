"""`earwitness compare` on studies of systems, with simulated listeners."""

import csv
import io
import itertools
import json
import os
import shutil
import time

import numpy as np
import pandas as pd
import pytest
from django.core.management import CommandError
from scipy import stats

from earwitness.notebook import compare
from listen.comparison.uploads import read_uploads
from listen.models import Condition, Study, StudyMetric
from listen.studies.manage import delete_study
from scoring.metrics import Metric
from tests.comparison.conftest import ITEMS, NOISE, metric, quality, table

SYSTEMS = list(NOISE)[1:]


def test_a_wide_table_ranks_every_metric_with_the_figures_that_pandas_gives(rated, run, wide, tmp_path):
    data = run("compare", rated(), wide, "--json")
    ears = pd.read_csv(tmp_path / "ratings.csv").groupby(["system", "item"]).rating.mean()
    clips = pd.read_csv(wide).join(ears, on=["system", "item"]).query("system != 'ref'")
    truth, ways = metric(data, "Truth"), {"rho": "spearman", "r": "pearson", "tau": "kendall"}
    for level, frame in (("clips", clips), ("systems", clips.groupby("system").mean(numeric_only=True))):
        assert truth[level]["n"] == len(frame)
        for figure, way in ways.items():
            assert truth[level][figure] == pytest.approx(frame.Truth.corr(frame.rating, way))
    fair = clips.query("system == 'fair'")
    assert truth["within"]["systems"]["fair"] == pytest.approx(stats.spearmanr(fair.Truth, fair.rating)[0])
    assert truth["pairs"] == {"ordered": 6, "told_apart": 6} == metric(data, "noise level")["pairs"]
    assert [(each["name"], each["rank"], each["tier"], each["direction"]) for each in data["metrics"]] == [
        ("Truth", 1, "best", "higher"),
        ("noise level", 1, "best", "lower"),
        ("dice", 3, "not established", None),
        ("flat", None, None, None),
    ]
    assert metric(data, "dice")["pairs"] is None
    assert data["ceiling"] > 0.9


def test_a_stated_direction_is_kept_and_can_show_a_metric_to_run_backwards(rated, run, wide):
    study = rated()
    run("compare", study, wide, "--higher", "noise level", "--lower", "dice")
    data = run("compare", study, wide, "--json")
    assert (data["best"], metric(data, "noise level")["tier"]) == (["Truth"], "backwards")
    assert metric(data, "dice")["direction"] == "lower"
    assert "Truth follows these listeners best" in run("compare", study)
    with pytest.raises(CommandError, match="Did you mean 'dice'"):
        run("compare", study, "--lower", "dise")


def test_infinite_and_empty_values_and_stray_rows_are_listed_and_left_out(rated, run, write):
    rows = [
        [system, item, str(quality(system, item)).replace(".", ","), "ok"]
        for system in NOISE
        for item in ITEMS
    ]
    for place, cell in ((0, "inf"), (8, "-Inf"), (9, ""), (10, "#DIV/0!")):
        rows[place][2] = cell
    rows += [["god", ITEMS[0], "1", ""], ["good", "", "1", ""]]
    saved = "Results\r\nSystem;Item;sdr ↑;status\r\n" + "".join(";".join(row) + "\r\n" for row in rows)
    (sdr,) = run("compare", rated(), write(saved), "--json")["metrics"]
    assert (sdr["name"], sdr["clips"]["n"], sdr["direction_stated"]) == ("sdr", 29, True)
    assert sdr["unmatched"][1:] == [
        "Line 11: 'good/take.0' has an infinite value.",
        "Line 12: 'good/take.1' has no value.",
        "Line 13: 'good/take.2' has no value.",
        "Line 43: 'god' is not in this study. Did you mean 'good'?",
        "Line 44: 'good' names no clip.",
    ]
    assert "'status'" in sdr["unmatched"][0]


def test_a_value_for_each_system_is_not_credited_with_the_number_of_clips(rated, run, write):
    file = write(table("system,fad", [(system, NOISE[system]) for system in SYSTEMS]))
    study = rated()
    (fad,) = run("compare", study, file, "--json")["metrics"]
    assert (fad["systems"]["rho"], fad["clips"]["n"], fad["within"]["mean"]) == (-1, 32, None)
    assert fad["p"] == pytest.approx(2 / 24, abs=0.01)  # four systems have 24 orders
    assert (fad["tier"], fad["direction"], fad["pairs"]) == ("too few systems", None, None)
    assert "4 systems are too few to rule out luck" in run("compare", study)


def test_a_clip_can_be_named_by_a_path(rated, run, write):
    study = rated()
    for path in ("/data/{}/{}.wav", "C:\\out\\{}\\{}.FLAC", "{}/{}", "{}_{}"):
        rows = [(path.format(system, item), quality(system, item)) for system in NOISE for item in ITEMS]
        (found,) = run("compare", study, write(table("clip,mine", rows)), "--json")["metrics"]
        assert (found["clips"]["n"], found["unmatched"], found["tier"]) == (32, [], "best")


def test_versas_results_are_read_one_file_for_each_system(rated, run, write, tmp_path):
    def records(system):
        extras = {
            "ref_text": "a b",
            "status": "ok",
            "seed": 3,
            "_metadata": {},
            "vad_info": [1],
            "valid": True,
        }
        return [{"key": f"{item}.wav", "utmos": quality(system, item), **extras} for item in ITEMS]

    good, fair, poor = records("good"), records("fair"), records("poor")
    good[0]["utmos"], good[1]["utmos"], fair[0]["utmos"] = None, np.inf, np.nan
    (tmp_path / "poor").mkdir()
    files = [
        write("\n\n".join(map(json.dumps, good)), "good.jsonl"),
        write("\n".join(map(str, fair)), "fair.txt"),
        write("\n".join(map(json.dumps, poor)), "poor/utt_result.txt"),
        write("\n".join(map(json.dumps, records("ref"))), "ref.jsonl"),
    ]
    study = rated()
    (utmos,) = run("compare", study, *files, "--json")["metrics"]
    assert (utmos["name"], utmos["clips"]["n"], utmos["uncovered"]) == ("utmos", 21, ["bad"])
    assert len(utmos["unmatched"]) == 3

    later = write("\n".join(json.dumps(each | {"model": "bad"}) for each in records("bad")), "results.jsonl")
    (utmos,) = run("compare", study, later, "--json")["metrics"]
    assert (utmos["clips"]["n"], utmos["tier"]) == (29, "best")


def test_versas_results_for_different_metrics_can_be_joined_end_to_end(rated, run, write, tmp_path):
    files = []
    for system in SYSTEMS:
        lines = [json.dumps({"key": item, name: quality(system, item)}) for name in "ab" for item in ITEMS]
        (tmp_path / system).mkdir()
        files.append(write("\n".join(lines), f"{system}/a.jsonl"))
    metrics = run("compare", rated(), *files, "--json")["metrics"]
    assert [(each["clips"]["n"], each["unmatched"]) for each in metrics] == [(32, [])] * 2


def test_a_bad_file_is_refused_with_its_cause(rated, run, write):
    study = rated()
    for text, message in [
        ('{"key": "take.1", "utmos": 3}', "name the file for its system"),
        ('{"key": "good/take.1", "utmos": 3}\n[1]', "line 2: each line of VERSA's results"),
        ('{"key": ' + "[" * 100_000, "line 1: each line of VERSA's results"),
        ("system,item,notes\ngood,take.1,fine\n", "no column of numbers"),
        (
            "system,item,a\ngood,take.1,1\ngood,take.2,2\ngood,take.3,2..5\n",
            "line 4: a '2..5' is not a number",
        ),
        ("system,file,a\ngood,take.1,1\ngood,take.2,2\n", "a column called item"),
        ("system,item,a,a\ngood,take.1,1,2\n", "2 columns named 'a'"),
        ("system,item,a\ngood,take.1,1\nGOOD,take.1.wav,2\n", "line 3: line 2 gives it another value"),
    ]:
        with pytest.raises(CommandError, match=message):
            run("compare", study, write(text))
    with pytest.raises(CommandError, match="along with their clips"):
        run("compare", study, "--compute")
    assert run("compare", study, "--json")["metrics"] == []


def test_computed_metrics_know_their_direction_and_do_not_replace_an_upload(
    rated, run, write, system_folders
):
    study = rated("--clips", system_folders)
    run("compare", study, write("system,logmel\ngood,1\nbad,2\n"))
    data = run("compare", study, "--compute", "sisdr", "logmel", "spectrum", "timbre", "--json")
    for name, direction in (("sisdr", "higher"), ("logmel (computed)", "lower"), ("timbre", "lower")):
        found = metric(data, name)
        assert (found["clips"]["n"], found["direction"], found["direction_stated"]) == (32, direction, True)
        assert found["rho"] * (1 if direction == "higher" else -1) > 0.7
    assert metric(data, "spectrum flatness")["rho"] < -0.8
    assert metric(data, "logmel")["origin"] == "uploaded"


def test_which_system_was_in_column_a_changes_no_figure_of_a_ranking(run, write, wide):
    random = np.random.default_rng(3)
    choices = [
        (who, item, *sorted(pair, key=lambda system: quality(system, item) + random.normal(0, 0.4)))
        for who, item, pair in itertools.product(range(6), ITEMS, itertools.combinations(SYSTEMS, 2))
    ]
    figures = []
    for swapped in (np.zeros(len(choices)), random.integers(2, size=len(choices))):
        rows = [
            (f"{who}-{swapped.sum()}", item, *((winner, loser, "a") if swap else (loser, winner, "b")))
            for (who, item, loser, winner), swap in zip(choices, swapped, strict=True)
        ]
        study = run("import", write(table("listener,item,a,b,choice", rows)), "--json")["study"]
        truth = metric(run("compare", study, wide, "--json"), "Truth")
        figures.append((truth["rho"], truth["p"], *truth["interval"], truth["systems"]["rho"]))
    assert figures[0] == pytest.approx(figures[1])
    assert figures[0][0] > 0.8


def test_python_and_the_exports_give_the_same_typed_rows(rated, run, wide):
    study = rated()
    report = compare(study, wide, lower=["noise level"])
    frame = pd.DataFrame(report.metrics).set_index("name")
    exported = {
        row["name"]: row
        for row in csv.DictReader(io.StringIO(run("export", "ranking", study).lstrip("\ufeff")))
    }
    assert frame.rho.dtype == float
    assert frame.rho["noise level"] == pytest.approx(float(exported["noise level"]["rho"]))
    points = pd.DataFrame(report.points).query("metric == 'Truth'")
    assert points.value.corr(points.ears, "spearman") == pytest.approx(frame.rho["Truth"])
    assert len(run("export", "points", study).splitlines()) == 1 + 4 * 32


def test_a_metric_that_crashes_or_hangs_on_a_clip_costs_that_clip_which_is_listed(
    rated, run, system_folders, monkeypatch
):
    def fragile(clip):
        hiss = float(np.diff(clip.mono()).std())
        if hiss > 0.2:  # the two noisiest clips
            os._exit(1) if hiss > 0.225 else time.sleep(60)
        return hiss

    monkeypatch.setattr(
        "listen.comparison.computed.find_metric", lambda name: Metric(name, fragile, time_limit=2)
    )
    (found,) = run("compare", rated("--clips", system_folders), "--compute", "fragile", "--json")["metrics"]
    assert (found["clips"]["n"], found["tier"]) == (30, "best")
    assert found["unmatched"] == [
        "bad/take.6.wav has no value, because fragile was stopped after 2 s.",
        "bad/take.7.wav has no value, because fragile crashed.",
    ]


def test_a_reference_can_be_named_after_the_answers_are_in(rated, run, system_folders):
    study = rated("--clips", system_folders)
    Condition.objects.update(role="")
    with pytest.raises(CommandError, match="name it as the reference"):
        run("compare", study, "--compute", "sisdr")
    (sisdr,) = run("compare", study, "--compute", "sisdr", "--reference", "ref", "--json")["metrics"]
    assert (sisdr["clips"]["n"], sisdr["tier"]) == (32, "best")
    with pytest.raises(CommandError, match="already has one, ref"):
        run("compare", study, "--reference", "good")


def test_computed_metrics_go_with_the_clips_that_they_measured(rated, run, wide, system_folders, tmp_path):
    study = rated("--clips", system_folders)
    run("compare", study, wide, "--compute", "sisdr")
    rated("--clips", system_folders)
    assert StudyMetric.objects.count() == 5
    folder = shutil.copytree(system_folders, tmp_path / "again")
    shutil.copy(folder / "bad" / "take.0.wav", folder / "good")
    said = run("import", tmp_path / "ratings.csv", "--method", "mos", "--reference", "ref", "--clips", folder)
    assert "computed again: sisdr." in " ".join(said.split())
    assert list(StudyMetric.objects.values_list("computed", flat=True)) == [False] * 4


def test_a_study_that_is_deleted_while_its_metrics_are_read_refuses_them(rated, run, wide, monkeypatch):
    def read_then_delete(study, files):
        metrics = read_uploads(study, files)
        delete_study(Study.objects.get())
        return metrics

    monkeypatch.setattr("listen.comparison.adding.read_uploads", read_then_delete)
    with pytest.raises(CommandError, match="has just been deleted"):
        run("compare", rated(), wide)
