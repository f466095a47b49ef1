from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from earwitness.workbench.concepts.captions import word_diff
from scoring.batches.confirming import confirm
from scoring.batches.storing import score_and_store
from scoring.concepts.policy import captions_approved
from scoring.models import Concept
from scoring.synth import sliders
from scoring.synth.sweeps import write_sweep
from tests.overview.reading import press, raise_alarm, read, reworded, score, words
from tests.support.renders import TINY, TOKEN
from tests.support.sweeps import RESEARCHER


def show(client, about, **query):
    return read(client, f"/concepts/{about.concept_id}/", **query)


def test_changed_captions_are_shown_word_by_word_and_signed_off(researcher_client, renders):
    first, second = reworded(renders)
    form = show(researcher_client, first).select_one("#sign-off form")
    assert (words(form.find("del")), words(form.ins)) == ("modern", "studio")
    page = press(researcher_client, form["action"])
    assert captions_approved(second)
    assert not page.select("#sign-off")
    assert "glossy studio pop" in words(page.select_one("#captions"))

    # Neither the first batch's page, nor a stale form, withdraws that approval without asking.
    first_page = read(researcher_client, f"/batches/{first.pk}/")
    assert "superseded" in words(first_page.select_one("#superseded"))
    assert "waits for sign-off" not in words(first_page)
    assert "Nothing changed" in words(press(researcher_client, f"/batches/{first.pk}/sign-off/"))
    assert captions_approved(second)
    press(researcher_client, first_page.select_one("#superseded form")["action"], restore=1)
    assert (captions_approved(first), captions_approved(second)) == (True, False)


def test_a_sign_off_shows_what_is_looser_and_accepts_nothing_unseen(researcher_client, renders):
    (renders / "onboard").rename(renders / "later")
    unfrozen = score(renders, TOKEN)
    stale = show(researcher_client, unfrozen).select_one("#sign-off form")
    score(renders, TOKEN, axis={"ladders": "later", "keep": 0.6, "may_move": ["onset"]})
    page = press(researcher_client, stale["action"], revisions=stale.select_one("[name=revisions]")["value"])
    assert not captions_approved(unfrozen)
    for shown in page, show(researcher_client, unfrozen, batch=unfrozen.pk):
        assert "axis.keep is 0.6, and not 0.9" in words(shown.select_one("#sign-off"))
        assert "switches off the checks of onset" in words(shown.select_one("#sign-off"))


def test_a_tokens_new_concept_waits_even_without_captions(researcher_client, renders):
    card = words(show(researcher_client, score(renders, TOKEN)).select_one("#sign-off"))
    assert "states no captions" in card
    assert "accepts the measurement" in card


@given(st.text("ab ,\n"), st.text("ab ,\n"))
def test_a_difference_holds_both_captions_whole(old, new):
    spans = list(word_diff(old, new))
    assert "".join(text for change, text in spans if change != "added") == old
    assert "".join(text for change, text in spans if change != "removed") == new


def test_very_long_captions_are_shown_whole():
    old = "a word " * 1000
    assert list(word_diff(old, f"{old}more")) == [("removed", old), ("added", f"{old}more")]


def test_neutral_captions_are_added_refused_and_removed(researcher_client, renders):
    url = f"/concepts/{score(renders).concept_id}/"
    press(researcher_client, url, name="jazz", prompt="a jazz trio")
    press(researcher_client, url, name="folk", prompt="a folk song")
    refused = press(researcher_client, url, name="a/b", prompt="kept as typed")
    assert "slash" in words(refused.select_one("#neutral-captions .notice.bad"))
    assert words(refused.textarea) == "kept as typed"
    asked = press(researcher_client, url, name="folk", prompt="a fiddle")
    assert "a folk song" in words(asked.select_one("#neutral-captions form.part"))
    assert Concept.objects.get().neutral_captions["folk"] == "a folk song"
    press(
        researcher_client,
        url,
        name="folk",
        prompt="a fiddle",
        **{asked.select_one("[type=checkbox]")["name"]: "on"},
    )
    press(researcher_client, f"{url}neutral/remove/", name="jazz")
    assert Concept.objects.get().neutral_captions == {"folk": "a fiddle"}


def test_revisions_show_their_reason_their_changes_and_their_holdout_use(researcher_client, renders):
    batch = score(renders)
    confirm(batch.candidates.get(name="strong"), actor=RESEARCHER)
    score_and_store(renders.set(seeds={"holdout": [41, 42]}), actor=RESEARCHER, revision_reason="Used up.")
    page = show(researcher_client, batch)
    second, first = page.select("#measurement .part")
    assert "Used up." in words(second)
    assert (words(second.find("del")), words(second.ins)) == ("21, 22", "41, 42")
    assert "1 candidate has used its holdout seeds" in words(first)


def test_a_score_that_rises_on_a_shrinking_margin_is_flagged_but_not_one_that_creeps(
    researcher_client, tmp_path
):
    for decibels in (4, 4.01, 4.02, 6):
        recipe = TINY if decibels == 4 else replace(TINY, onboard=None)
        sweep = write_sweep(tmp_path / str(decibels), {"only": sliders.honest(decibels)}, recipe)
        batch = score_and_store(sweep, actor=RESEARCHER)
        page = show(researcher_client, batch)
        assert ("Goodhart walk" in words(page)) == (decibels == 6)
    assert "Goodhart walk" in words(read(researcher_client, f"/batches/{batch.pk}/"))
    scores, margins = (researcher_client.get(image["src"]).text for image in page.select("#history img"))
    assert "Goodhart walk" in scores
    assert "G5 artefacts" in margins


def test_an_alarm_is_cleared_from_the_page_with_a_note(researcher_client, batch):
    assert "None has been heard" in words(show(researcher_client, batch).select_one("#sentinels"))
    raise_alarm(batch)
    for page in ("", "export/report.html"):
        assert "have raised an alarm" in words(read(researcher_client, f"/batches/{batch.pk}/{page}"))
    again = press(researcher_client, f"/batches/{batch.pk}/promote/", name="strong")
    assert "strong was already promoted" in words(again)
    action = show(researcher_client, batch).select_one("#sentinels form")["action"]
    card = press(researcher_client, action, note="A full study agreed.").select_one("#sentinels")
    assert words(card.select_one(".badge")) == "ok"
    assert "A full study agreed." in words(card)
