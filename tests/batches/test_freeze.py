import pytest

from scoring.batches.storing import score_and_store
from scoring.concepts.freezing import MeasurementChanged
from scoring.concepts.policy import ResearchersOnly, captions_approved
from scoring.inputs.errors import InputError
from scoring.models import Batch, Concept, Revision
from tests.support.renders import TOKEN
from tests.support.sweeps import RESEARCHER


@pytest.fixture
def first(renders):
    return score_and_store(renders.file, actor=RESEARCHER)


def test_a_later_batch_reuses_the_direction_and_needs_no_ladders(first, renders):
    renders.remove("onboard")
    later = score_and_store(renders.set(seeds={"compare": [3, 2, 1], "listen": [5]}), actor=TOKEN)
    assert (later.revision, later.overall.axis) == (first.revision, first.overall.axis)
    assert later.result.candidates == first.result.candidates


def test_new_onboard_ladders_cannot_turn_the_direction(first, renders):
    for seed in (1, 2, 3):
        for old, new in (("pos", "was"), ("neg", "pos"), ("was", "neg")):
            (renders / f"onboard/{old}-seed{seed}").rename(renders / f"onboard/{new}-seed{seed}")
    later = score_and_store(renders.file, actor=TOKEN)
    assert later.overall.axis == first.overall.axis
    assert "cosine -1.00" in later.notes[0]


def test_a_sweep_that_differs_is_refused_with_the_way_on(first, renders):
    original = renders.file.read_text()
    for key, change in {
        "unit": {"unit": 2},
        "scales": {"scales": [-1, 0, 0.5, 1]},
        "seeds.holdout": {"seeds": {"holdout": [21]}},
        "seeds.null": {"seeds": {"null": [31]}},
        "axis.may_move": {"axis": {"may_move": ["air"]}},
        "axis.level_axis": {"axis": {"level_axis": True}, "concept": {"name": "GLOSS"}},
        "render.long_duration": {"render": {"long_duration": 1}},
    }.items():
        renders.file.write_text(original)
        with pytest.raises(MeasurementChanged, match="earwitness concept revise") as refusal:
            score_and_store(renders.set(**change), actor=RESEARCHER)
        assert [line.split()[0] for line in refusal.value.changes] == [key]
    assert Batch.objects.count() == 1


def test_a_batch_without_a_null_freezes_nothing(renders):
    renders.remove("null-*")
    assert score_and_store(renders.file, actor=RESEARCHER).revision is None
    with pytest.raises(InputError, match="needs a candidate that passes"):
        score_and_store(renders.file, actor=RESEARCHER, revision_reason="Try")


def test_tame_null_clips_do_not_lower_the_bar(first, renders):
    frozen = first.revision
    Revision.objects.update(measurement=frozen.measurement | {"null_e95": 50})
    renders.remove("null-seed31")
    later = score_and_store(renders.file, actor=TOKEN)
    assert later.overall.null.e95 < 50
    assert [each.failed for each in later.candidates.all()] == [["G6"], ["G6"]]


def test_a_researcher_revises_once_and_keeps_the_direction(run, first, renders):
    renders.remove("onboard")
    arguments = ("concept", "revise", renders.set(seeds={"holdout": [41]}), "--reason", "Worn out", "--json")
    printed = run(*arguments)
    assert (printed["revision"], printed["axis"]) == (2, first.detail["axis"])
    assert run(*arguments)["batch"] == run("score", renders.file, "--json")["batch"] == printed["batch"]
    assert Revision.objects.get(number=2).reason == "Worn out"
    assert "Worn out" in run("concept", "show", "gloss")
    assert run("concept", "list", "--json") == {"concepts": [{"name": "gloss", "revision": 2, "batches": 2}]}


def test_a_revision_takes_a_researcher_and_a_reason(renders):
    with pytest.raises(ResearchersOnly):
        score_and_store(renders.file, actor=TOKEN, revision_reason="Trust me")
    with pytest.raises(InputError, match="needs a reason"):
        score_and_store(renders.file, actor=RESEARCHER, revision_reason=" ")


def test_a_new_name_is_no_way_around_the_freeze(first, renders):
    batch = score_and_store(renders.set(concept={"name": "gloss-2"}, unit=3), actor=TOKEN)
    assert not captions_approved(batch)
    assert "frozen concept gloss." in batch.notes[-1]


def test_a_token_that_freezes_a_researchers_concept_needs_a_sign_off(renders):
    (renders / "onboard").rename(renders / "later")
    assert captions_approved(score_and_store(renders.file, actor=RESEARCHER))
    batch = score_and_store(renders.set(axis={"ladders": "later", "may_move": ["air"]}), actor=TOKEN)
    assert batch.revision.number == 1
    assert not captions_approved(batch)
    assert Concept.objects.count() == 1


def test_a_token_cannot_reword_what_listeners_are_asked(first, renders):
    renders.set(sweep="next", concept={"plus": {"label": "Glossy", "hint": "the one with hiss"}})
    assert score_and_store(renders.file, actor=TOKEN).spec.concept.plus == first.spec.concept.plus
    assert score_and_store(renders.file, actor=RESEARCHER).spec.concept.plus.hint == "the one with hiss"
