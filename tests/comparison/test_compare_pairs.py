"""`earwitness compare` on studies of pairs, with simulated listeners."""

import io

import numpy as np
import pytest

from listen.studies.options import PairSetup
from listen.studies.pairs import PairSource, proposed_pairs
from tests.comparison.conftest import ITEMS, NOISE, metric, noise_in, quality, table
from tests.support.listeners import listen
from tests.support.sweeps import RESEARCHER

# Eight conditions, each on its own item, whose first clip is the better by a little or a lot.
PAIRS = dict(
    zip(ITEMS, [("good", "fair"), ("good", "poor"), ("good", "bad"), ("fair", "poor")] * 2, strict=True)
)


@pytest.fixture
def pair_study(db, system_folders):
    def pair_study(method, pairs, accuracy):
        rows = [(item, *(f"{system}/{item}.wav" for system in pair)) for item, pair in pairs.items()]
        file = io.BytesIO(table("condition,a,b", rows).encode())
        source = PairSource("pairs.csv", file, lambda name: system_folders / name)
        with proposed_pairs(source, PairSetup(method=method, rounds=4, seed=1)) as proposal:
            study = proposal.store(RESEARCHER)
        listen(study, accuracy)
        return study.pk

    return pair_study


def test_the_order_of_columns_a_and_b_changes_no_figure_of_a_preference(pair_study, run, write):
    clips = [
        (f"{system}/{item}.wav", quality(system, item)) for item, pair in PAIRS.items() for system in pair
    ]
    random = np.random.default_rng(0)
    files = [
        write(table("clip,truth,dice", [(*row, random.normal()) for row in clips]), "both.csv"),
        write(table("clip,one clip", clips[1::2]), "one.csv"),
        write(table("run,whole", zip(ITEMS, range(8), strict=True)), "whole.csv"),
    ]
    figures = []
    for swapped in ((), ITEMS[::2]):
        pairs = {item: pair[::-1] if item in swapped else pair for item, pair in PAIRS.items()}
        # The better clip always wins, but for one condition.
        chose_a = {item: float((item in swapped) == (item == ITEMS[3])) for item in ITEMS}
        data = run("compare", pair_study("preference", pairs, chose_a), *files, "--json")
        figures.append({each["name"]: (each["rho"], each["p"], each["interval"]) for each in data["metrics"]})
    assert figures[0] == figures[1]
    assert figures[0]["truth"][0] > 0.6


def test_a_computed_distance_follows_what_is_audible_whichever_clip_is_a(pair_study, run):
    pairs = {item: ("ref", list(NOISE)[1 + place % 4]) for place, item in enumerate(ITEMS)}
    accuracy = {item: float(noise_in(pair[1], item) > 0.019) for item, pair in pairs.items()}
    studies = [pair_study("abx", each, accuracy) for each in (pairs, {k: v[::-1] for k, v in pairs.items()})]
    one, other = (metric(run("compare", study, "--compute", "sisdr", "--json"), "sisdr") for study in studies)
    assert (one["rho"] < -0.8, one["direction"], one["tier"]) == (True, "lower", "best")
    assert [point["value"] for point in one["points"]] == [point["value"] for point in other["points"]]


def test_it_says_when_the_conditions_are_too_few_for_so_many_metrics(run, write):
    answers = [(who, f"c{n}", int(who < 4 + n)) for who in range(8) for n in range(5)]
    study = run("import", write(table("listener,condition,correct", answers)), "--json")["study"]
    rows = [(f"c{n}", n, n, n, n) for n in range(5)]
    assert "a follows these listeners" in run("compare", study, write(table("run,a", [r[:2] for r in rows])))
    assert "5 conditions are too few" in run("compare", study, write(table("run,a,b,c,d", rows)))
