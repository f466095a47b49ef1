import io

import pytest
from django.urls import reverse

from listen.models import Stimulus
from listen.results.analysis import describe
from listen.studies.options import PairSetup
from listen.studies.pairs import PairSource, proposed_pairs
from tests.support.listeners import inattentive, listen
from tests.support.sweeps import RESEARCHER


@pytest.fixture
def pair_study(db, pair_clips):
    """Conditions `one` to `three`, each a song's pair asked 10 times, and a repeat."""

    def pair_study(method, expected=""):
        rows = [
            f"{name},clean/{n}.wav,coded/{n}.wav,{expected}"
            for n, name in enumerate(("one", "two", "three"), 1)
        ]
        table = io.BytesIO("\n".join(["condition,a,b,expected", *rows]).encode())
        source = PairSource("pairs.csv", table, lambda name: pair_clips / name)
        with proposed_pairs(source, PairSetup(method=method, rounds=10, seed=1)) as proposal:
            return proposal.store(RESEARCHER)

    return pair_study


@pytest.mark.parametrize(
    ("method", "expected", "words", "p", "value"),
    [
        ("forced", "b", ["audible", "reversed", "not established"], 2**-11, 3),
        ("abx", "", ["audible", "reversed", "not established"], 2**-11, 3),
        ("preference", "", ["a preferred", "b preferred", "not established"], 2**-10, -3),
    ],
)
def test_each_method_gets_its_verdicts_and_takes_metrics(
    pair_study, run, write, researcher_client, method, expected, words, p, value
):
    study = pair_study(method, expected)
    listen(study, 0, rating=inattentive)
    listen(study, {"one": 1, "two": 0, "three": 0.5})
    data = describe(study)
    assert data["sessions"] == {"counted": 1, "void": 1, "unfinished": 0}
    assert [row["verdict"] for row in data["candidates"]] == words
    assert data["candidates"][0]["p"] == pytest.approx(p)
    assert ("Chose a" in run("verdicts", study.pk)) == (method == "preference")

    file = write("clip,value\nclean/1.wav,1\ncoded/1.wav,4\ncoded/2.wav,7\n")
    (metric,) = run("compare", study.pk, file, "--json")["metrics"]
    assert [(point["name"], point["value"]) for point in metric["points"]] == [("one", value)]
    assert metric["uncovered"] == ["two", "three"]
    assert metric["unmatched"][0].startswith(
        "Line 4: 'coded/2.wav' is in a pair whose other clip has no value"
    )

    (metric,) = run("compare", study.pk, write("clip,value\ncoded/1.wav,4\ncoded/2.wav,7\n"), "--json")[
        "metrics"
    ]
    assert [(point["name"], point["value"]) for point in metric["points"]] == [("one", 4), ("two", 7)]
    assert words[1] in researcher_client.get(reverse("ears", args=[study.pk])).text
    assert ">two<" in researcher_client.get(
        reverse("metric-chart", args=[study.pk]), {"metric": "file"}
    ).text.replace("> ", ">")


def test_preferences_and_forced_choices_share_one_column_of_counts(pair_study, run):
    study = pair_study("preference")
    listen(study)
    study.conditions.filter(name="one").update(method="forced")
    header, *rows = run("verdicts", study.pk).splitlines()[3:7]
    assert header.split()[1:6] == ["Method", "Chose", "a", "or", "right"]
    assert [row.split()[1:3] for row in rows] == [["forced", "11/11"], *[["preference", "11/11"]] * 2]


@pytest.mark.parametrize("root", ["", "/data/", "C:\\data\\"])
def test_a_metrics_rows_for_another_system_are_not_given_to_the_originals(pair_study, run, write, root):
    study = pair_study("forced", "b")
    listen(study)
    for stimulus in Stimulus.objects.filter(index=0):
        Stimulus.objects.filter(pk=stimulus.pk).update(name=stimulus.name.removeprefix("clean/"))
    rows = ["noisy/1.wav,9", "coded/1.wav,4", "coded/2.wav,7", "quiet/1.wav,8"]
    file = write("\n".join(["clip,value", *(root + row for row in rows)]))
    (metric,) = run("compare", study.pk, file, "--json")["metrics"]
    assert [(point["name"], point["value"]) for point in metric["points"]] == [("one", 4), ("two", 7)]
    assert [line[:6] for line in metric["unmatched"] if "is in none" in line] == ["Line 2", "Line 5"]
