"""`axis.measure`, from a sweep file to what is frozen, signed off and confirmed."""

import statistics

import pytest

from scoring.batches.confirming import confirm
from scoring.batches.storing import score_and_store
from scoring.concepts import policy
from scoring.concepts.freezing import MeasurementChanged
from scoring.contract.scorer import score_sweep
from scoring.inputs.errors import InputError
from scoring.renders.names import read_scale
from tests.metrics.test_plug_ins import FILES, install  # noqa: F401
from tests.support.renders import PLUS, TOKEN, by_name, states
from tests.support.sweeps import RESEARCHER

SLOPES = {"steady": 30, "strong": 60, "pos": 50, "neg": -50, "null": 0, "confirm": 0}


def write_values(renders, leave_out=None, column="gloss"):
    """Each song's value is its seed, and each ladder adds its slope for a unit of scale."""
    rows = [f"clip,{column},constant"]
    for path in renders.folder.rglob("*.wav"):
        owner, seed = path.parent.name.split("-")[0], path.parent.name.partition("seed")[2]
        if (name := path.relative_to(renders.folder).as_posix()) != leave_out:
            rows.append(f"{name},{int(seed or 0) + SLOPES[owner] * read_scale(path.stem)[0]},7")
    (renders / "values.csv").write_text("\n".join(rows))
    return renders.set(axis={"measure": "values.csv"})


def test_a_step_is_the_sd_over_songs_or_the_one_stated(renders):
    result, sd = score_sweep(write_values(renders)), statistics.stdev([1, 2, 3, 31, 32, 33])
    assert (result.axis.steps, result.axis.audible) == ({"gloss": pytest.approx(sd)}, False)
    assert by_name(result)["strong"].effect == pytest.approx({"plus": 60 / sd, "minus": 60 / sd})
    assert "audible" not in by_name(result)["strong"].gates[6].reason
    stated = score_sweep(renders.set(axis={"step": 10, "intended": {"gloss": 1}}))
    assert by_name(stated)["strong"].score == pytest.approx(6 / 8)


def test_a_clip_with_no_value_holds_up_only_the_gates_that_read_the_measure(renders):
    strong = by_name(score_sweep(write_values(renders, leave_out=f"strong-seed2/{PLUS}")))["strong"]
    assert [name for name, state in states(strong).items() if state != "pass"] == ["G3", "G6"]
    assert (strong.status, strong.score) == ("incomplete", None)
    assert strong.problems == [
        f"strong-seed2/{PLUS} has no numbers in values.csv. Add a row whose `clip` is its path."
    ]


@pytest.mark.parametrize(
    ("axis", "message"),
    [
        ({"measure": "timber"}, "Did you mean 'timbre'"),
        ({"measure": "os:system"}, "is installed"),
        ({"measure": "lost.csv"}, "lost.csv"),
        ({"measure": "pace", "step": 1}, "a step of its own"),
        ({"measure": "pace", "intended": {"centroid": 1}}, "which varies in: pace"),
        ({"measure": "other.csv"}, "No zero clip has a value"),
    ],
)
def test_a_measure_that_cannot_serve_is_refused(renders, axis, message):
    (renders / "other.csv").write_text("clip,value\nelsewhere.wav,1\n")
    with pytest.raises(InputError, match=message):
        score_sweep(renders.set(axis=axis))


def test_an_upload_cannot_name_a_file_outside_itself(renders):
    with pytest.raises(InputError, match="leads outside"):
        score_and_store(renders.set(axis={"measure": "../x.csv"}), actor=TOKEN, within=renders.folder)


def test_each_batch_of_a_tokens_numbers_needs_a_sign_off_and_keeps_the_frozen_step(run, renders):
    first = score_and_store(write_values(renders), actor=RESEARCHER)
    assert policy.captions_approved(first)
    values = renders / "values.csv"
    values.write_text(values.read_text().replace("slider_zero.wav,33.0", "slider_zero.wav,20"))
    second = score_and_store(renders.file, actor=TOKEN)
    third = score_and_store(renders.set(sweep="third"), actor=TOKEN)
    assert (second != first, second.overall.axis) == (True, first.overall.axis)
    assert list(policy.unsigned_batches()) == [third, second]
    assert "whose numbers Earwitness cannot check" in run("concept", "sign-off", second.pk)
    assert list(policy.unsigned_batches()) == [third]
    with pytest.raises(policy.ResearchersOnly, match="cannot confirm"):
        confirm(second.candidates.get(name="strong"), actor=TOKEN)
    assert confirm(second.candidates.get(name="strong"), actor=RESEARCHER).status == "confirmed"

    with pytest.raises(InputError, match="has no 'gloss'"):
        score_and_store(write_values(renders, column="renamed"), actor=TOKEN)
    with pytest.raises(MeasurementChanged, match=r"axis\.measure is timbre"):
        score_and_store(renders.set(axis={"measure": "timbre"}), actor=TOKEN)


def test_a_plug_in_scores_and_its_next_version_cannot_judge_that_batch(renders, install):  # noqa: F811
    code = FILES["bass_metric.py"].replace("clip.mono(rate=400)", "np.diff(clip.mono())")
    install(code=code)
    batch = score_and_store(renders.set(axis={"measure": "bass"}), actor=RESEARCHER)
    assert (batch.overall.axis.direction, batch.candidates.get(rank=1).name) == ({"bass": 1}, "strong")
    install("2.0", code.replace("logarithmic", "version=2, logarithmic"))
    with pytest.raises(InputError, match="no longer the one installed"):
        confirm(batch.candidates.get(rank=1), actor=RESEARCHER)
