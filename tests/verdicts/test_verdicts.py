import itertools
import shutil
from collections import defaultdict

import pytest
from django.core.management import CommandError

from listen.results.analysis import describe
from listen.sessions.answer import start_session, submit
from listen.sessions.simulation import attentive, simulate
from listen.studies.manage import add_listener
from listen.studies.promotion import promote
from listen.studies.sliders import create_study
from scoring.batches.storing import score_and_store
from scoring.inputs.errors import InputError
from tests.support.listeners import listen
from tests.support.listening import let_time_pass
from tests.support.sweeps import RESEARCHER


def by_name(study):
    return {row["name"]: row for row in describe(study)["candidates"]}


def test_the_command_sets_each_verdict_beside_its_gates_and_score(new_study, run, batch):
    study = new_study()
    listen(study, lambda trial: trial.condition.name != "reversed")
    data = run("verdicts", study.pk, "--json")
    rows = {row["name"]: row for row in data["candidates"]}
    assert (data["answers"], data["sessions"]) == (107, {"counted": 1, "void": 0, "unfinished": 0})
    expected = {"correct": 11, "trials": 11, "listeners": 1, "verdict": "audible", "status": "passed"}
    assert rows["strong"].items() >= expected.items()
    assert rows["strong"]["p"] == pytest.approx(2**-11)
    assert rows["strong"]["holm_p"] == pytest.approx(6 * 2**-11)
    assert rows["strong"]["pairs"] == {"distinct": 6, "mostly_correct": 6}
    assert (rows["reversed"]["verdict"], rows["reversed"]["correct"]) == ("reversed", 0)

    printed = run("verdicts", study.pk)
    line = next(line for line in printed.splitlines() if line.split()[:1] == ["reversed"])
    assert all(part in line for part in ("vetoed", "G3", "0.00", "0/11"))
    assert f"{batch.candidates.get(name='strong').score:.2f}" in printed
    assert "this listener only, on these clips" in printed


def test_an_unknown_study_is_refused(run):
    with pytest.raises(CommandError, match="no study 9") as refusal:
        run("verdicts", 9)
    assert refusal.value.returncode == 2


def test_a_listener_who_always_presses_a_certifies_nothing(new_study):
    study = new_study(listeners=3)
    trials = study.trials.in_bulk()
    for listener in study.listeners.all():
        session = start_session(listener)
        for position, (trial, _) in enumerate(list(session.plan)):
            let_time_pass()
            session.refresh_from_db()
            plays = [1] * trials[trial].stimuli.count()
            submit(session, 1, position, 2 * (trials[trial].role == "broken"), response_ms=1, plays=plays)
        assert {(row["correct"], row["verdict"]) for row in by_name(study).values()} <= {
            (5, "not established"),
            (6, "not established"),
        }
        listener.delete()


def test_disagreements_come_first_and_say_their_kind(new_study):
    study = new_study("reversed", "collapse", "strong", "steady", "gentle", "no-op")
    accuracy = {"strong": 0, "gentle": 1, "no-op": 1, "reversed": 0, "collapse": 1}

    def rating(trial):
        spoiled = trial.condition and trial.condition.name in ("gentle", "collapse") and trial.side == "minus"
        return "degraded" if spoiled else attentive(trial)

    listen(study, lambda trial: accuracy.get(trial.condition.name, trial.side == "plus"), rating=rating)
    assert [(name, row["disagreements"]) for name, row in by_name(study).items()] == [
        ("strong", ["passed but reversed"]),
        ("steady", ["passed but not heard"]),
        ("gentle", ["passed but damaged"]),
        ("no-op", ["vetoed but heard on both sides and undamaged"]),
        ("reversed", []),
        ("collapse", []),
    ]
    sides = by_name(study)["gentle"]["sides"]
    assert (sides["plus"]["damage"], sides["minus"]["damage"]) == ("no damage found", "damaged")
    assert describe(study)["flagged"] == {
        "slider_clips": {"flagged": 4, "ratings": 24},
        "untouched_clips": {"flagged": 0, "ratings": 10},
    }


def test_a_seed_that_is_rough_with_the_slider_off_is_not_damage(new_study):
    for names in (["strong"], ["strong", "steady"]):
        study = new_study(*names)
        listen(study, rating=lambda trial: "degraded" if trial.condition else attentive(trial))
        assert {side["damage"] for side in by_name(study)["strong"]["sides"].values()} == {"no damage found"}


def test_one_working_side_is_marked_and_does_not_contradict_a_veto(new_study):
    study = new_study("no-op", listeners=3)
    guesses = itertools.cycle([1, 0])
    listen(study, lambda trial: trial.side == "minus" or next(guesses), listeners=3)
    row = by_name(study)["no-op"]
    assert (row["verdict"], row["marks"], row["disagreements"]) == ("audible", ["minus side only"], [])
    assert row["speaks_for"] == "these 3 listeners only, on these clips"


def test_a_wide_gap_in_level_is_marked_where_it_is_played(new_study):
    marks = {
        name: row["marks"] for name, row in by_name(new_study("collapse", "gentle", as_rendered=True)).items()
    }
    assert marks == {"collapse": ["level alone could answer"], "gentle": []}


def test_counts_pool_over_like_studies_and_never_change_a_verdict(new_study):

    study = new_study("strong", "steady")
    listen(study, 0)
    listen(new_study("strong", seed=2), 1, listeners=2)  # of whom one is spare
    listen(new_study("strong", as_rendered=True), 1)
    listen(promote(study.batches.get(), actor=RESEARCHER).study, 1)
    simulate(new_study("strong", simulated=True), 1, lambda trial: 1)
    reworded = new_study("strong")
    reworded.trials.update(question="Which is more Shiny?")
    listen(reworded, 1)

    rows = by_name(study)
    assert rows["strong"]["pooled"] == {"correct": 11, "trials": 22, "studies": 2}
    assert (rows["strong"]["verdict"], rows["steady"]["pooled"]) == ("reversed", None)


def test_counts_follow_the_audio_when_its_candidate_is_gone(new_study):
    study, earlier = new_study("strong"), new_study("strong")
    listen(earlier, 1)
    listen(study, 0)
    earlier.conditions.update(candidate=None)
    assert by_name(study)["strong"]["pooled"] == {"correct": 11, "trials": 22, "studies": 2}
    assert (by_name(earlier)["strong"]["verdict"], by_name(earlier)["strong"]["score"]) == ("audible", None)


def test_simulated_listeners_cannot_answer_a_study_for_people(study):
    with pytest.raises(InputError, match="is for people"):
        simulate(study, add_listener(study), lambda trial: 1)


def test_each_batchs_clips_are_held_to_its_own_zero_clips_even_once_it_is_deleted(batch, sweep, tmp_path):
    again = shutil.copytree(sweep.parent, tmp_path / "again") / sweep.name
    again.write_text(again.read_text().replace("sweep: ", "sweep: second-", 1))
    other = score_and_store(again, actor=RESEARCHER)
    names = [f"{each.pk}:{name}" for each in (batch, other) for name in ("strong", "steady")]
    study = create_study([batch, other], actor=RESEARCHER, names=names)

    def rating(trial):
        is_rough = trial.condition and (trial.role == "test" or trial.condition.candidate.batch == other)
        return "degraded" if is_rough else attentive(trial)

    listen(study, rating=rating)
    study.conditions.update(candidate=None)
    damage = [row["sides"]["plus"]["damage"] for row in by_name(study).values()]
    assert damage == ["damaged", "damaged", "no damage found", "no damage found"]


def test_a_faint_effect_that_many_listeners_certify_is_not_heard_on_both_sides(new_study):
    study = new_study("no-op", listeners=20)
    turns = defaultdict(itertools.count)
    listen(study, lambda trial: (next(turns[trial.pk]) + trial.pk) % 5 < 3, listeners=20)
    row = by_name(study)["no-op"]
    assert [side["correct"] / side["trials"] for side in row["sides"].values()] == [0.6, 0.6]
    assert (row["verdict"], row["disagreements"]) == ("audible", [])
