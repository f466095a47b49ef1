"""Every registered method, from its command to its results, so that none can be half added."""

import pytest
from django.urls import reverse

from listen.methods import METHODS, PAIR_METHODS, SYSTEM_METHODS
from listen.models import Study
from tests.studies.helpers import run_json
from tests.support.listeners import listen
from tests.support.listening import Taker, decoded, path_of
from tests.support.studies import QUALITY

pytestmark = pytest.mark.usefixtures("short_plans")

LISTENERS = 8
# These three come with a study of sliders. Any other must be one that a researcher can name.
OF_SLIDERS = {"direction", "damage", "headphones"}
CASES = [("sliders", OF_SLIDERS)] + [
    (source, {name})
    for source, methods in (("pairs", PAIR_METHODS), ("systems", SYSTEM_METHODS))
    for name in methods
]


def test_every_method_is_among_the_cases():
    assert set().union(*(names for _, names in CASES)) == set(METHODS)


def source_options(request, source, names):
    if source == "sliders":
        return [request.getfixturevalue("batch").pk, "--candidates", "strong", "--headphone-check"]
    if source == "pairs":
        return ["--pairs", request.getfixturevalue("pair_clips") / "pairs.csv", "--method", *names]
    return ["--systems", request.getfixturevalue("system_clips"), "--reference", "clean", "--method", *names]


@pytest.mark.parametrize(
    ("source", "names"), CASES, ids=[f"{source}-{min(names)}" for source, names in CASES]
)
def test_a_method_goes_from_design_to_results(request, researcher_client, source, names):
    run_json("study", *source_options(request, source, names), "--listeners", LISTENERS, "--seed", 1)
    study = Study.objects.get()
    assert names <= set(study.blocks.values_list("method", flat=True))
    listen(study, QUALITY if source == "systems" else 1.0, listeners=LISTENERS)

    taker = Taker(path_of(study.listeners.create(number=LISTENERS + 1)))
    taker.start()
    assert all(len(decoded(file)[0]) for file in taker.audio())
    sent = [100] * (len(taker.trial["clips"]) - 1) if taker.trial["widget"] == "sliders" else 0
    assert taker.answer(sent).json()["outcome"] == "stored"

    results = run_json("verdicts", study.pk)
    assert results["sessions"]["counted"] == LISTENERS
    if source == "systems":
        ranked = [row["name"] for row in results["systems"] if row["name"] in ("hissy", "noisy")]
        [gap] = [row for row in results["differences"] if (row["a"], row["b"]) == ("hissy", "noisy")]
        assert (ranked, gap["interval"][0] > 0) == (["hissy", "noisy"], True)
    else:
        assert [row["verdict"] for row in results["candidates"]] in (["audible"], ["a preferred"])
    pages = [reverse(view, args=[study.pk]) for view in ("study", "ears")]
    name = results.get("systems", results.get("candidates"))[0]["name"]
    for address in (*pages, reverse("study-export", args=[study.pk, "answers.csv"])):
        assert name.encode() in researcher_client.get(address).getvalue()
