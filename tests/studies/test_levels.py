"""Whatever clips are brought, nothing plays more than 10 LU above the clip that the volume was set on."""

import numpy as np
import pyloudnorm
import pytest
import soundfile
from django.core.management import CommandError
from django.utils import timezone

from listen.models import Session, Stimulus, Study
from listen.studies.levels import check_levels
from listen.studies.sliders import create_study
from scoring.batches.storing import score_and_store
from scoring.synth import sliders
from scoring.synth.sliders import Take
from scoring.synth.sweeps import write_sweep
from tests.studies.helpers import run_json
from tests.support.listening import Taker, decoded
from tests.support.sweeps import QUICK, RESEARCHER

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("short_plans")]

RATE = 16000
QUIET = Take(1, 1, RATE).audio / 8


def served_lufs():
    """Of the volume sample, and of the loudest clip that a listener is sent."""

    def lufs(file):
        samples, rate = decoded(file)
        return pyloudnorm.Meter(rate).integrated_loudness(samples)

    taker, heard = Taker.of(Study.objects.get()), []
    sample = lufs(taker.client.get(f"{taker.home}sample").getvalue())
    while taker.trial:
        heard += map(lufs, taker.audio())
        taker.answer()
    return sample, max(heard)


def pairs(folder, other, *options, subtype="FLOAT"):
    """What the command prints for a study of a quiet clip against another."""
    soundfile.write(folder / "clean.wav", QUIET, RATE, "FLOAT")
    soundfile.write(folder / "other.wav", other, RATE, subtype)
    (folder / "pairs.csv").write_text("condition,a,b\nc,clean.wav,other.wav")
    return run_json("study", "--pairs", folder / "pairs.csv", *options)


@pytest.mark.parametrize("options", [[], ["--as-rendered"]])
def test_a_saturated_clip_is_turned_down_and_named(tmp_path, options):
    made = pairs(tmp_path, np.sign(QUIET), *options)
    sample, loudest = served_lufs()
    assert 9.5 < loudest - sample <= 10
    assert "turned down" in made["notes"][-1]
    assert "dB: other.wav" in made["notes"][-1]


def test_a_slider_that_blows_up_is_turned_down_by_itself(tmp_path):
    sweep = write_sweep(tmp_path, {"strong": sliders.honest()}, QUICK)
    for clip in tmp_path.glob("strong-seed*/*_plus1.wav"):
        samples, rate = soundfile.read(clip)
        soundfile.write(clip, 5000 * np.sign(samples), rate, "FLOAT")
    study = create_study([score_and_store(sweep, actor=RESEARCHER)], actor=RESEARCHER)
    sample, loudest = served_lufs()
    assert 9.5 < loudest - sample <= 10
    assert sample > -30
    assert "strong-seed" in study.notes[-1]


@pytest.mark.parametrize("controls", [1, 1 / 32767], ids=["as they were", "beside a wrong scale"])
def test_a_study_that_was_stored_too_loud_is_turned_down_once(tmp_path, controls):
    pairs(tmp_path, np.sign(QUIET), "--as-rendered")
    as_made = served_lufs()
    Stimulus.objects.exclude(trial__role="broken").update(gain=1)
    Stimulus.objects.filter(trial__role="zero").update(gain=controls)
    Session.objects.all().delete()
    Study.objects.update(levels_checked=False, note_codes=[], created=timezone.now())
    stale = Study.objects.get()
    assert served_lufs() == pytest.approx(as_made, abs=0.01)
    check_levels(stale)
    [note] = Study.objects.get().notes
    assert note.endswith("dB: other.wav.")


@pytest.mark.parametrize(
    ("samples", "subtype", "cause"),
    [
        (QUIET * 32767, "FLOAT", "int16 values were saved as floats"),
        (QUIET / 65536, "PCM_32", "in an int32 file"),
    ],
)
def test_a_wrong_scale_is_refused_with_its_likely_cause(tmp_path, samples, subtype, cause):
    with pytest.raises(CommandError, match=f"line 2: other.wav .*{cause}"):
        pairs(tmp_path, samples, subtype=subtype)


@pytest.mark.parametrize(
    ("other", "named"),
    [
        (QUIET * 0, ["silent, or too quiet to measure, and play as they are: other.wav."]),
        (QUIET, ["same audio, which nobody can tell apart: clean.wav against other.wav."]),
        (np.roll(QUIET, 15 * 16, axis=0), ["other.wav is 15 ms behind clean.wav."]),
        (np.roll(QUIET, -40 * 16, axis=0), ["clean.wav is 40 ms behind other.wav."]),
        (np.roll(QUIET, 8 * 16, axis=0), []),
        (Take(2, 1, RATE).audio / 8, []),
    ],
)
def test_the_plan_names_what_would_spoil_an_abx_pair(tmp_path, other, named):
    notes = pairs(tmp_path, other, "--method", "abx", "--plan", subtype="DOUBLE")["notes"]
    assert [note[-len(end) :] for note, end in zip(notes, named, strict=True)] == named


def test_a_study_takes_clips_from_a_fifth_of_a_second(tmp_path):
    assert pairs(tmp_path, QUIET[:3200])["notes"] == []
    with pytest.raises(CommandError, match=r"0\.2 s"):
        pairs(tmp_path, QUIET[:3000])
