import json

import pytest

from scoring.contract.files.echo import check_echo
from scoring.contract.files.opening import open_sweep
from scoring.contract.paired import pairing
from scoring.contract.scorer import score_sweep
from scoring.synth import sliders
from scoring.synth.sweeps import write_variant
from tests.support.renders import TINY, ZERO, by_name


def test_candidates_are_compared_with_the_retrain_floor(renders):
    extra = {"again": 5.3, "close": 5.1, "weak": 4}
    for name, decibels in extra.items():
        write_variant(renders.folder, name, sliders.honest(decibels), TINY)
    variants = [{"name": name} for name in ("steady", "strong", "close", "weak")]
    result = score_sweep(renders.set(variants=[*variants, {"name": "again", "role": "floor"}]))
    found = {each.name: each.pairing for each in result.candidates}
    assert found.pop("steady") is None
    assert {name: each.verdict for name, each in found.items()} == (
        {"strong": "better", "close": "tie", "weak": "worse", "again": "tie"}
    )
    assert result.retrain_floor == found["again"].differences["effect"].mean
    assert (
        found["strong"].differences["along_minus"].mean < 0 < found["strong"].differences["along_plus"].mean
    )


def test_without_a_floor_nothing_is_called_better(renders):
    result = score_sweep(renders.file)
    assert by_name(result)["strong"].pairing.verdict is None
    assert "role: floor" in result.notes[0]


def test_a_difference_needs_four_seeds_in_five():
    four, three = (pairing.difference(values, [1] * 5) for values in ([3, 3, 3, 3, 0], [4, 4, 4, 1, 0]))
    assert (four.mean, four.sd, four.agreement) == pytest.approx((1.4, 1.8**0.5, 0.8))
    assert [pairing.verdict(four, 1), pairing.verdict(four, 1.4), pairing.verdict(three, 1)] == [
        "better",
        "tie",
        "tie",
    ]


@pytest.mark.parametrize(
    ("change", "status"),
    [
        (lambda audio: 1.05 * audio, "passed"),
        (lambda audio: 1.07 * audio, "incomplete"),
        (lambda audio: audio[::-1], "incomplete"),
    ],
)
def test_a_zero_clip_must_be_the_baselines(renders, change, status):
    renders.change(f"strong-seed1/{ZERO}", change)
    strong = by_name(score_sweep(renders.file))["strong"]
    assert strong.status == status
    assert ["pairing is broken" in problem for problem in strong.problems] == [True] * (status != "passed")


@pytest.fixture
def echoed(renders):
    variants = [{"name": "steady"}, {"name": "strong", "args": {"loss": "cos", "rank": 16}}]
    renders.set(
        checkpoints="../models", base={"seed": 7, "rank": 8, "lr": "1e-4", "ema": True}, variants=variants
    )

    def check(*echoes):
        folder = renders / "../models/strong"
        folder.mkdir(parents=True)
        for number, echo in enumerate(echoes):
            (folder / f"run{number}_last.json").write_text(
                echo if isinstance(echo, str) else json.dumps(echo)
            )
        layout = open_sweep(renders.file)
        return check_echo(layout, layout.spec.variants[1])

    return check


def test_an_echo_is_compared_by_value_and_lists_what_it_lacks(echoed):
    echo = echoed({"rank": 16.0, "lr": 0.0001, "ema": True, "loss_kind": "cos", "loss": 0.31})
    assert echo.problems == []
    assert echo.notes[0].endswith("unchecked: seed.")


def test_a_loss_that_is_a_number_is_not_taken_for_its_name(echoed):
    assert echoed({"loss": 3.1e-05}).problems == []


@pytest.mark.parametrize(
    ("echoes", "message"),
    [
        ([{"loss": "mse"}], "loss = mse, but the sweep file says cos"),
        ([{"loss_kind": "mse"}], "loss_kind = mse, but the sweep file says cos"),
        ([{"rank": 8}], "rank = 8, but the sweep file says 16"),
        ([], "matches 0 files"),
        ([{}, {}], "matches 2 files"),
        (['{"rank": '], "is not JSON"),
        (["[" * 100_000], "is not JSON"),
        (["[]"], "JSON object"),
    ],
    ids=range(8),
)
def test_another_echo_is_a_problem(echoed, echoes, message):
    assert message in echoed(*echoes).problems[0]


def test_such_a_problem_makes_the_variant_incomplete(echoed, renders):
    problems = echoed({"rank": 8}).problems
    strong = by_name(score_sweep(renders.file))["strong"]
    assert (strong.status, strong.pairing, strong.problems) == ("incomplete", None, problems)
