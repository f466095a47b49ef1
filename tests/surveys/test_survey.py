"""The figures, from Python."""

import shutil
from dataclasses import replace

import numpy as np
import pytest
import soundfile
import soxr

from scoring.contract.results import Rung
from scoring.contract.survey.resampling import doubts
from scoring.contract.survey.surveyor import survey
from scoring.inputs.errors import InputError
from scoring.synth.sliders import Take, tilted
from scoring.synth.sweeps import write_clip
from tests.support.renders import by_name
from tests.surveys.conftest import PATTERN, RATE, SONGS, remove


def test_variants_are_compared_at_equal_identity_however_their_scales_are_labelled(takes):
    result = survey(takes, pattern=PATTERN)
    steady, relabelled, wild = map(by_name(result).get, ("steady", "relabelled", "wild"))
    assert steady.effect == relabelled.effect
    assert 1 < steady.reach["plus"] < 3 < 5 < relabelled.reach["plus"] < 13.2
    assert wild.curve[-1].along > steady.curve[-1].along
    assert (wild.rank, wild.ranks, steady.ranks) == (3, (3, 3), (1, 2))
    assert wild.reach["plus"] < 1
    assert result.other_songs < 0.4
    assert not result.rearranges


def test_no_song_vouches_for_its_own_direction(takes):
    remove(takes, "song_[pr]*")
    for name in ("steady", "relabelled", "wild"):
        for plus in list(takes.glob(f"song_jazz/{name}/*+*")):
            minus = plus.with_name(plus.name.replace("+", "-"))
            high, low = plus.read_bytes(), minus.read_bytes()
            plus.write_bytes(low)
            minus.write_bytes(high)
    result = survey(takes, pattern=PATTERN)
    assert result.right_way < 0.2
    assert "cannot hear the concept" in " ".join(result.notes)
    assert result.candidates[0].effect_interval is None


def test_one_song_is_ranked_only_with_a_stated_direction_or_a_measure_of_one_number(takes):
    def ranks(**settings):
        result = survey(takes / "song_jazz", pattern="{variant}/alpha_{scale}.wav", **settings)
        assert all(each.curve and each.reach and each.deltas for each in result.candidates)
        return [each.rank for each in result.candidates]

    assert ranks() == ranks(measure="timbre") == [None] * 3
    assert ranks(intended={"centroid": 1}) == ranks(measure="pace") == [1, 2, 3]


def test_one_side_and_missing_clips_are_surveyed_and_said(takes):
    remove(takes, "*/wild/alpha_-*")
    remove(takes, "song_pop/relabelled")
    result = survey(takes, pattern=PATTERN)
    assert list(by_name(result)["wild"].effect) == ["plus"]
    notes = " ".join(result.notes)
    assert "one side only, which flatters them beside the others: wild." in notes
    assert "fewer than the 4 songs: relabelled (3)." in notes


def test_other_formats_rates_and_lengths_barely_change_an_effect(takes):
    before = by_name(survey(takes, pattern=PATTERN))["steady"].effect
    for path in list(takes.glob("*/steady/*")):
        audio, _ = soundfile.read(path)
        soundfile.write(path.with_suffix(".FLAC"), soxr.resample(audio[:-1200], RATE, 22050), 22050)
        path.unlink()
    assert by_name(survey(takes, pattern=PATTERN))["steady"].effect == pytest.approx(before, rel=0.2)


def test_bad_clips_are_named_and_the_gates_only_object(takes):
    (takes / "song_pop/steady/alpha_+1.wav").write_text("not audio")
    write_clip(takes / "song_rock/steady/alpha_-3.wav", np.zeros((24000, 2)), RATE)
    steady = by_name(survey(takes, pattern=PATTERN))["steady"]
    assert [problem.split()[0] for problem in steady.problems] == ["song_pop/steady/alpha_+1.wav"]
    assert ("G1", -3) in [(each.gate, each.scale) for each in steady.objections]
    assert steady.rank


def test_a_host_that_rearranges_is_read_at_the_ladders_ends(takes):
    remove(takes, "*/[rw]*")
    for number, path in enumerate(sorted(takes.glob("*/steady/*"))):
        write_clip(path, tilted(Take(50 + number, 1.5, RATE), 3 * float(path.stem[6:])), RATE)
    result = survey(takes, pattern=PATTERN)
    [steady] = result.candidates
    assert (result.rearranges, steady.reach) == (True, None)
    assert steady.effect == pytest.approx({"plus": steady.curve[-1].along, "minus": -steady.curve[0].along})
    assert "\nhost: lm\n" in result.draft


def test_a_table_of_numbers_can_be_the_measure(takes, tmp_path):
    rows = [f"{path.relative_to(takes)},{-float(path.stem[6:])}" for path in takes.rglob("*.wav")]
    (tmp_path / "mine.csv").write_text("\n".join(["clip,mood", *rows]))
    result = survey(takes, pattern=PATTERN, measure=str(tmp_path / "mine.csv"), step=2)
    assert result.direction == {"mood": -1}
    assert all(each.effect["plus"] == pytest.approx(each.reach["plus"] / 2) for each in result.candidates)


def test_renders_with_no_zero_clips_are_refused_with_the_fix(takes):
    for song in SONGS:
        shutil.move(takes / f"song_{song}/alpha_0.wav", takes / f"dry-{song}.wav")
    with pytest.raises(InputError, match=r"(?s)a pattern of their own.*--zeros"):
        survey(takes, pattern=PATTERN)
    assert survey(takes, pattern=PATTERN, zeros="dry-{seed}.wav").songs == 4


@pytest.mark.parametrize(
    ("songs", "least_covered", "most_settled"), [(4, 0.83, 0.08), (5, 0.9, 0.08), (12, 0.9, 0.05)]
)
def test_intervals_cover_the_true_effect_and_equal_variants_are_seldom_told_apart(
    songs, least_covered, most_settled
):
    """Songs differ in how far they move, and one variant lacks a song."""
    random, covered, settled = np.random.default_rng(0), [], []
    rung = Rung(0, 1, {}, {"onset": 0.9}, {}, 0, 0)
    for _ in range(200):
        ease = random.normal(1, 0.5, songs + 1)
        ladders = {
            name: [
                replace(rung, seed=song, along=ease[song] + random.normal(0, 0.3)) for song in range(count)
            ]
            for name, count in (("a", songs), ("b", songs + 1))
        }
        doubt = doubts(ladders, range(songs + 1), (), 0.5)["a"]
        covered.append(doubt.interval[0] <= 1 <= doubt.interval[1])
        settled.append(doubt.ranks != (1, 2))
    assert np.mean(covered) >= least_covered
    assert np.mean(settled) <= most_settled
