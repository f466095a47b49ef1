import unicodedata

import numpy as np
import pytest
import soundfile

from scoring.contract.measurement import Measurement
from scoring.contract.scorer import score_sweep
from scoring.contract.sweep import read_sweep
from scoring.inputs.errors import InputError
from tests.support.renders import MINUS, PLUS, ZERO, by_name, states


def test_only_passed_candidates_are_ranked(sweep):
    found = by_name(score_sweep(sweep))
    assert {name: each.rank for name, each in found.items() if each.rank} == {
        "strong": 1,
        "steady": 2,
        "gentle": 3,
    }
    assert (found["no-op"].status, found["no-op"].failed) == ("vetoed", ["G6"])
    assert found["reversed"].failed == ["G3", "G6"]
    assert "G2" in found["collapse"].failed


def test_holdout_clips_play_no_part_in_ranking(renders):
    before = score_sweep(renders.file)
    (renders / f"strong-seed21/{PLUS}").write_text("not audio")
    renders.remove("confirm-*")
    assert score_sweep(renders.file) == before


def test_formats_names_and_stray_files_change_nothing(renders):
    before = by_name(score_sweep(renders.file))["strong"].score
    clip = renders / f"strong-seed1/{PLUS}"
    soundfile.write(clip.with_name("09 é_slider_Glossy_plus1.0.FLAC"), *soundfile.read(clip), format="FLAC")
    clip.rename(clip.with_name(f"._{PLUS}"))
    clip.with_suffix(".json").write_text("{}")
    renders.rename("strong", "très fort")
    (renders / "très fort-seed2").rename(renders / unicodedata.normalize("NFD", "Très Fort-seed2"))
    assert by_name(score_sweep(renders.file))["très fort"].score == before


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.unlink(), "is missing"),
        (lambda path: path.write_text("not audio"), ""),
        (lambda path: soundfile.write(path, np.full((22050, 2), np.nan), 22050, "FLOAT"), "NaN"),
        (lambda path: soundfile.write(path, np.zeros((44100, 2)), 44100), "zero clip"),
        (lambda path: path.with_suffix(".flac").write_bytes(path.read_bytes()), "Keep one"),
    ],
)
def test_one_bad_clip_leaves_the_other_candidates_scored(renders, spoil, message):
    spoil(renders / f"strong-seed2/{PLUS}")
    steady, strong = score_sweep(renders.file).candidates
    assert (steady.status, steady.rank) == ("passed", 1)
    assert (strong.status, strong.rank, strong.score) == ("incomplete", None, None)
    [problem] = strong.problems
    assert f"strong-seed2/{PLUS}" in problem
    assert message in problem


def test_a_missing_over_range_clip_keeps_the_score_but_not_the_rank(renders):
    renders.remove("strong-seed1/*plus1.5.wav")
    strong = by_name(score_sweep(renders.file))["strong"]
    assert (strong.status, strong.rank, states(strong)["G7"]) == ("incomplete", None, "missing")
    assert strong.score > 0.3


def test_a_silent_clip_is_a_result(renders):
    renders.change(f"strong-seed1/{MINUS}", lambda audio: 0 * audio)
    strong = by_name(score_sweep(renders.file))["strong"]
    assert (strong.status, strong.problems) == ("vetoed", [])
    assert "G1" in strong.failed


def test_problems_in_shared_clips_are_refused_together(renders):
    renders.remove(f"steady-seed1/{ZERO}")
    (renders / f"null-seed31/{ZERO}").write_text("not audio")
    renders.change("onboard/neg-seed2/blend_zero.wav", lambda audio: audio / 1000)
    renders.copy("null-seed32", "null-seed33")
    renders.change(f"null-seed33/{ZERO}", lambda audio: 0.9999 * audio)
    with pytest.raises(InputError) as refusal:
        score_sweep(renders.file)
    folders = [problem.split("/slider")[0].split("/blend")[0] for problem in refusal.value.problems]
    assert folders == ["steady-seed1", "null-seed31", "onboard/neg-seed2", "null-seed32"]


def test_clips_shorter_than_the_sweep_says_are_refused(renders):
    with pytest.raises(InputError, match="under 90% of the 2 s"):
        score_sweep(renders.set(render={"duration": 2}))


def test_a_wrong_clips_folder_is_one_problem(renders):
    with pytest.raises(InputError, match=r"^sweep.yaml: clips \(elsewhere\) holds no renders[^\n]*$"):
        score_sweep(renders.set(clips="elsewhere"))


def test_without_a_direction_nothing_is_scored(renders):
    renders.remove("onboard")
    strong = by_name(score_sweep(renders.file))["strong"]
    assert (strong.status, strong.score) == ("incomplete", None)
    assert [name for name, state in states(strong).items() if state == "missing"] == ["G0", "G3", "G6"]
    assert "onboard/pos-seed<k>" in strong.problems[0]


def test_an_intended_direction_scores_but_does_not_pass_without_ladders(renders):
    renders.remove("onboard")
    result = score_sweep(renders.set(axis={"intended": {"centroid": 5, "hi4k": 1}}))
    assert result.axis.direction["centroid"] == result.axis.direction["hi4k"] == pytest.approx(0.5**0.5)
    assert [(each.status, each.score > 0) for each in result.candidates] == [("incomplete", True)] * 2


def test_prompts_with_no_direction_veto_the_whole_batch(renders):
    for seed in (1, 2, 3):
        renders.copy(f"onboard/pos-seed{seed}", f"onboard/neg-seed{seed}")
    result = score_sweep(renders.file)
    assert all("G0" in each.failed for each in result.candidates)
    assert "Fix the prompts" in result.axis.gate.reason


def test_the_null_needs_four_songs(renders):
    renders.remove("null-seed3[12]")
    assert score_sweep(renders.file).null.n == 27
    renders.remove("null-seed33")
    strong = by_name(score_sweep(renders.file))["strong"]
    assert (strong.status, states(strong)["G6"]) == ("incomplete", "missing")


def test_a_frozen_measurement_replaces_the_onboard_ladders(renders):
    first = score_sweep(renders.file)
    frozen = Measurement.of(read_sweep(renders.file), first)
    renders.remove("onboard")
    assert score_sweep(renders.file, frozen=frozen) == first
    with pytest.raises(InputError, match=r"unit is 2\.0, but was frozen as 1\.0"):
        score_sweep(renders.set(unit=2), frozen=frozen)


def test_a_language_model_sweep_has_no_gates_and_says_why(renders):
    result = score_sweep(renders.set(host="lm"))
    assert [(each.status, each.score, each.gates) for each in result.candidates] == [
        ("unscored", None, [])
    ] * 2
    assert "listening only" in result.notes[0]
