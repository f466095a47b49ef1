from dataclasses import replace

import pytest
import soundfile
from django.core.management import CommandError

from listen.models import Study
from listen.studies import candidates
from listen.studies.dealing import plan_for
from listen.studies.sliders import create_study
from scoring.batches.storing import score_and_store
from scoring.synth import sliders
from scoring.synth.sliders import Take
from scoring.synth.sweeps import CONCEPT, write_clip, write_sweep
from tests.studies.helpers import gains, heard_lufs, run, run_json, scored
from tests.support.sweeps import QUICK, RESEARCHER

ONE = {"strong": sliders.honest(7)}


def test_the_default_study_is_107_trials_with_one_personal_link(batch):
    made = run_json("study", batch.pk)
    listener = Study.objects.get(pk=made["study"]).listeners.get()
    assert (made["trials"], made["link"], len(plan_for(listener, 1))) == (107, listener.link, 107)
    assert made["conditions"][:3] == ["strong", "steady", "gentle"]
    assert not listener.study.conditions.get(name="gentle").low_scorer
    assert listener.study.conditions.get(name="no-op").low_scorer
    assert not listener.study.trials.filter(seed__in=QUICK.holdout).exists()
    assert set(listener.study.trials.filter(block__method="direction").values_list("question", "hint")) == {
        (
            "Which is more Glossy?",
            "Glossy: bright, shiny, polished.\nThe opposite is Dusty: dull, worn, muffled.",
        )
    }


def test_a_plan_is_the_same_each_time_and_differs_by_listener_and_attempt(batch):
    made = run_json("study", batch.pk, "--candidates", "strong,gentle", "--listeners", 2)
    first, second = Study.objects.get().listeners.all()
    assert (made["links"], made["planned_listeners"]) == ([first.link, second.link], 2)
    assert plan_for(first, 1) == plan_for(first, 1)
    assert len({str(plan) for plan in (plan_for(first, 1), plan_for(first, 2), plan_for(second, 1))}) == 3


def test_planning_shows_minutes_and_power_and_makes_nothing(batch):
    text = run("study", batch.pk, "--candidates", "strong", "--plan")
    assert "27 trials, in about 3 min" in text
    assert (
        "right 80% of the time on 11 trials a condition, will establish an audible difference in 62%" in text
    )
    [table] = run_json("study", batch.pk, "--candidates", "strong", "--plan", "--accuracy", "0.95")["power"]
    assert table["power"] == pytest.approx(0.985, abs=0.001)
    assert not Study.objects.exists()


def test_both_clips_play_at_the_zero_clips_loudness_unless_asked_otherwise(batch):
    run("study", batch.pk, "--candidates", "collapse")
    run("study", batch.pk, "--candidates", "collapse", "--as-rendered")
    matched, rendered = Study.objects.order_by("pk")
    for trial in matched.trials.filter(block__method="direction"):
        a, b = trial.stimuli.all()
        assert heard_lufs(a) == pytest.approx(heard_lufs(b), abs=0.05)
        assert max(abs(soundfile.read(each.clip.path)[0]).max() * each.gain for each in (a, b)) <= 1.000001
    assert gains(matched.trials.filter(block__method="damage", role="test")) == {1}
    assert gains(rendered.trials.exclude(role="broken")) == {1}
    assert matched.conditions.get().level_gap < 0.01 < 6 < rendered.conditions.get().level_gap


def test_damage_clips_share_the_gain_that_keeps_the_loudest_from_clipping(db, tmp_path):
    sweep = write_sweep(tmp_path, ONE, QUICK)
    [hot] = tmp_path.glob("strong-seed1/*_plus1.wav")
    samples, rate = soundfile.read(hot)
    soundfile.write(hot, 2 * samples / abs(samples).max(), rate, subtype="FLOAT")
    study = create_study([score_and_store(sweep, actor=RESEARCHER)], actor=RESEARCHER)
    others = study.trials.filter(block__method="damage").exclude(stimuli__name__endswith=hot.name, seed=1)
    assert gains(others) == {0.5, 0.02, 0}


def test_a_level_axis_plays_as_rendered(db, tmp_path):
    study = create_study([scored(tmp_path, ONE, axis={"level_axis": True})], actor=RESEARCHER)
    assert not study.loudness_matched
    assert gains(study.trials.filter(block__method="direction")) == {1}


def test_batches_of_different_concepts_may_share_names(batch, tmp_path):
    concept = CONCEPT | {"name": "air", "plus": {"label": "Airy"}}
    other = scored(tmp_path, ONE, concept=concept)
    made = run_json("study", batch.pk, other.pk, "--candidates", "strong", f"{batch.pk}:gentle")
    repeats = Study.objects.get().trials.filter(role="repeat")
    assert list(
        dict.fromkeys(repeats.values_list("condition__name", "condition__candidate__batch", "question"))
    ) == [
        (f"strong (batch {batch.pk})", batch.pk, "Which is more Glossy?"),
        (f"strong (batch {other.pk})", other.pk, "Which is more Airy?"),
        (f"gentle (batch {batch.pk})", batch.pk, "Which is more Glossy?"),
    ]
    assert made["trials"] == 59


def test_a_language_model_batch_is_heard_on_its_listen_seeds_too(db, tmp_path):
    batch = scored(tmp_path, ONE, replace(QUICK, listen=(5, 6), onboard=None), host="lm")
    made = run_json("study", batch.pk)
    tests = Study.objects.get().trials.filter(block__method="direction", role="test")
    assert sorted(tests.filter(side="plus").values_list("seed", flat=True)) == [1, 2, 3, 5, 6]
    assert (made["trials"], len(made["notes"])) == (18, 1)


def test_a_language_model_batch_takes_its_references_from_its_onboard_ladders(db, tmp_path):
    made = run_json("study", scored(tmp_path, ONE, QUICK, host="lm").pk)
    assert (made["trials"], made["notes"]) == (27, [])


def test_ref_clips_stand_in_for_ladders_but_not_where_they_point_backwards(db, tmp_path):
    sweep = write_sweep(tmp_path, ONE, replace(QUICK, onboard=None), axis={"intended": {"centroid": 1}})
    for seed, decibels in {1: 4, 2: -8, 3: 12}.items():
        for label, sign in {"Glossy": 1, "Dusty": -1}.items():
            clip = sliders.honest(decibels)(Take(seed, 1, QUICK.rate), sign)
            write_clip(
                tmp_path / f"strong-seed{seed}" / f"x_REF_prompt_{label}_no_slider.wav", clip, QUICK.rate
            )
    trials = create_study([score_and_store(sweep, actor=RESEARCHER)], actor=RESEARCHER).trials
    practice = trials.get(role="practice")
    assert (practice.seed, practice.expected, "Glossy" in practice.stimuli.first().name) == (3, 0, True)
    assert set(trials.filter(role="reference").values_list("seed", flat=True)) == {1, 3}


def test_a_later_batch_takes_its_concepts_ladders_as_references(batch, tmp_path):
    later = scored(tmp_path, ONE, replace(QUICK, onboard=None))
    assert candidates.references(later) == candidates.references(batch) != []


def test_crowd_settings_make_an_open_link(batch, tmp_path):
    (consent := tmp_path / "consent.txt").write_text("Vous êtes d'accord.\n", encoding="utf-8-sig")
    crowd = ["--id-parameter", "workerId", "--cap", 30, "--listeners", 20, "--headphone-check"]
    ending = ["--completion-code", "007", "--completion-url", "https://example.org/done?cc=007"]
    made = run_json("study", batch.pk, "--candidates", "strong", "--consent", consent, *crowd, *ending)
    study = Study.objects.get()
    assert (made["link"], made["links"]) == (study.open_link, [])
    assert (study.planned_listeners, study.listener_cap, study.id_parameter) == (20, 30, "workerId")
    assert (study.consent, study.completion_code, study.headphone_check) == (
        "Vous êtes d'accord.",
        "007",
        True,
    )
    assert study.completion_url == ending[-1]


def test_bad_options_are_refused_with_the_fix(batch):
    refusals = {
        "--candidates strnog": "Did you mean 'strong'",
        "--listeners 0": "listeners: should be greater than or equal to 1",
        "--listeners 5 --cap 3": "a cap of 3 would keep out some of the 5",
        "--open": "needs a number of planned listeners",
        "--cap 30": "needs a number of planned listeners",
        "--listeners 5000": "need an open link",
        "--completion-url javascript:alert(1)": "--completion-url: give a whole web address",
        "--id-parameter ?id=": "--id-parameter: give the parameter's name alone",
        "--rounds 2": "--rounds does not apply",
        "--pairs pairs.csv": "Give --systems",
        "--consent nowhere.txt": "nowhere.txt: No such file",
        "99999": "There is no batch 99999",
    }
    for options, message in refusals.items():
        with pytest.raises(CommandError, match=message) as refusal:
            run("study", batch.pk, *options.split())
        assert refusal.value.returncode == 2
    assert not Study.objects.exists()


def test_listeners_are_told_a_length_that_includes_the_headphone_check(batch):
    for options in ([], ["--headphone-check"]):
        run("study", batch.pk, "--candidates", "strong", *options)
    # 27 trials take 164.5 s, and the check 45 s.
    assert list(Study.objects.order_by("pk").values_list("trial_count", "minutes")) == [(27, 3), (27, 4)]
