import pytest

from earwitness.upkeep.deletion import delete_batch
from scoring.batches.storing import score_and_store
from scoring.concepts import policy
from scoring.concepts.history import history
from scoring.concepts.policy import CaptionChange, ResearchersOnly
from scoring.inputs.errors import InputError
from scoring.models import Batch, Concept
from tests.support.renders import TOKEN
from tests.support.sweeps import RESEARCHER

CAPTIONS = {"plus": "a glossy song", "minus": "a dusty song"}


def test_changed_captions_wait_for_a_sign_off(run, renders):
    first = score_and_store(renders.set(concept={"captions": CAPTIONS}), actor=RESEARCHER)
    changed = score_and_store(
        renders.set(concept={"captions": CAPTIONS | {"plus": "loud"}}), actor=RESEARCHER
    )
    dropped = score_and_store(renders.set(concept={"captions": None}), actor=TOKEN)
    assert [policy.captions_approved(batch) for batch in (first, changed, dropped)] == [True, False, False]
    assert policy.caption_diff(changed) == [CaptionChange("plus", "a glossy song", "loud")]
    assert list(policy.unsigned_batches()) == [dropped, changed]

    assert "+ plus: loud" in run("concept", "sign-off", changed.pk)
    assert [policy.captions_approved(batch) for batch in (first, changed, dropped)] == [False, True, False]
    assert list(policy.unsigned_batches()) == [dropped]


def test_a_tokens_new_concept_waits_even_without_captions(renders):
    batch = score_and_store(renders.file, actor=TOKEN)
    assert list(policy.unsigned_batches()) == [batch]
    with pytest.raises(ResearchersOnly):
        policy.sign_off(batch, actor=TOKEN)
    assert not policy.captions_approved(batch)
    policy.sign_off(batch, actor=RESEARCHER)
    assert policy.captions_approved(batch)
    assert batch.concept.sign_offs.get().researcher == RESEARCHER.name


def test_a_researcher_sets_neutral_captions(run):
    concept = Concept.objects.create(name="gloss")
    run("concept", "neutral", "gloss", "--add", "jazz", "a trio", "--add", "folk", "a fiddle")
    run("concept", "neutral", "gloss", "--remove", "folk")
    assert run("concept", "show", "gloss", "--json")["neutral_captions"] == {"jazz": "a trio"}
    with pytest.raises(ResearchersOnly):
        policy.set_neutral_captions(concept, {}, actor=TOKEN)


@pytest.mark.parametrize("captions", [{"a/b": "x"}, {"": "x"}, {"a": " "}, {"a": "\0"}, {"a": "x", "A": "y"}])
def test_a_neutral_caption_needs_a_folder_name_and_a_prompt(captions):
    with pytest.raises(InputError):
        policy.set_neutral_captions(Concept.objects.create(name="gloss"), captions, actor=RESEARCHER)


def history_of(*batches):
    """Each batch is (revision, best score, its G5 margin), with no score if nothing passed."""
    concept = Concept.objects.create(name="gloss")
    for index, (number, score, margin) in enumerate(batches):
        revision, _ = concept.revisions.get_or_create(number=number, measurement={})
        batch = Batch.objects.create(
            concept=concept,
            revision=revision,
            contract="paired",
            contract_version=2,
            fingerprint=index,
            sweep={},
        )
        margins = {"G0": 0.375, "G5": margin}
        batch.candidates.create(
            position=0, name="a", rank=score and 1, score=score, margins=margins, detail={}
        )
    return history(concept)


@pytest.mark.parametrize(
    ("batches", "flagged"),
    [
        ([(1, 0.3, 0.5), (1, 0.4, 0.3), (1, 0.5, 0.1)], [2]),
        ([(1, 0.3, 0.5), (1, 0.4, 0.3), (1, None, 0), (1, 0.5, 0.1)], [3]),
        ([(1, 0.3, 0.5), (1, 0.4, 0.3), (1, 0.4, 0.1)], []),
        ([(1, 0.3, 0.5), (1, 0.4, 0.6), (1, 0.5, 0.1)], []),
        ([(1, 0.450, 0.5), (1, 0.451, 0.3), (1, 0.452, 0.1)], []),
        ([(1, 0.3, 0.50), (1, 0.4, 0.49), (1, 0.5, 0.48)], []),
        ([(1, 0.3, 0.5), (2, 0.4, 0.3), (2, 0.5, 0.1)], []),
    ],
)
def test_a_rising_score_on_a_shrinking_margin_is_a_goodhart_walk(batches, flagged):
    walks = {index: point.goodhart for index, point in enumerate(history_of(*batches)) if point.goodhart}
    assert walks == {index: ["G5"] for index in flagged}


def test_a_tokens_hints_wait_until_a_researcher_has_seen_them(renders, researcher_client):
    def scored(name, hint, actor):
        plus = {"label": "Glossy", "hint": hint}
        return score_and_store(renders.set(sweep=name, concept={"plus": plus}), actor=actor)

    delete_batch(scored("first", "shiny", RESEARCHER))
    leaking, heir = scored("second", "the one with hiss", TOKEN), scored("third", "any", TOKEN)
    policy.sign_off(scored("fourth", "shiny", RESEARCHER), actor=RESEARCHER)
    assert list(policy.unsigned_batches()) == [heir, leaking]
    assert "the one with hiss" in researcher_client.get(f"/concepts/{heir.concept_id}/").text
    policy.sign_off(heir, actor=RESEARCHER)
    assert not policy.unsigned_batches()
