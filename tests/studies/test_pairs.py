import shutil
from collections import Counter

import numpy as np
import pytest
from django.core.management import CommandError

from listen.models import Study
from listen.sessions.answer import start_session
from scoring.models import Clip
from scoring.synth.sweeps import write_clip
from tests.studies.helpers import heard_lufs, run, run_json
from tests.support.listeners import inattentive, listen

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("short_plans")]


def test_pairs_play_whole_and_equally_loud_across_rates_and_channels(pair_clips):
    made = run_json("study", "--pairs", pair_clips / "pairs.csv")
    study = Study.objects.get()
    assert Counter(study.trials.values_list("block__method", "role")) == {
        ("forced", "test"): 3,
        ("forced", "repeat"): 3,
        ("damage", "zero"): 3,
        ("damage", "broken"): 2,
    }
    assert (made["trials"], made["title"]) == (9, "pairs")
    for trial in study.trials.filter(block__method="forced"):
        a, b = trial.stimuli.all()
        assert (a.seconds, b.seconds) == (1, 1.25)
        assert heard_lufs(a) == pytest.approx(heard_lufs(b), abs=0.05)
        assert a.gain < 1 < b.gain


@pytest.mark.parametrize("method", ["preference", "abx"])
def test_each_method_reaches_a_verdict_and_a_missed_control_voids(pair_clips, method):
    made = run_json("study", "--pairs", pair_clips / "pairs.csv", "--method", method, "--rounds", 4)
    study = Study.objects.get()
    listen(study, 0.0, rating=inattentive)
    listen(study, 1.0)
    verdicts = run_json("verdicts", study.pk)
    [codec] = verdicts["candidates"]
    assert (verdicts["sessions"]["void"], codec["correct"], codec["trials"]) == (1, 13, 13)
    assert codec["p"] == pytest.approx((2 if method == "preference" else 1) / 2**13, rel=0.01)
    assert made["power"][0]["two_sided"] == (method == "preference")


def test_x_is_each_clip_equally_often_and_a_telling_length_is_noted(pair_clips):
    made = run_json("study", "--pairs", pair_clips / "pairs.csv", "--method", "abx", "--rounds", 4)
    tests = Study.objects.get().trials.filter(role="test")
    assert Counter(tests.values_list("expected", flat=True)) == {0: 6, 1: 6}
    assert "In 3 of 3 pairs, a and b differ in length" in made["notes"][0]


def test_listeners_on_a_time_budget_get_different_shares(pair_clips):
    options = ["--rounds", 10, "--minutes", 2, "--listeners", 2]
    made = run_json("study", "--pairs", pair_clips / "pairs.csv", *options)
    study = Study.objects.get()
    tests = set(study.trials.filter(role="test").values_list("pk", flat=True))
    first, second = ({pk for pk, _ in start_session(listener).plan} for listener in study.listeners.all())
    assert (made["minutes"], len(first), len(second)) == (2, made["trials"], made["trials"])
    assert not first & second & tests
    assert [session.void_reason + "".join(session.flags) for session in listen(study, listeners=2)] == [
        "",
        "",
    ]


def test_planning_stores_no_clip(pair_clips):
    assert "in 0% of such studies. Add listeners" in run(
        "study", "--pairs", pair_clips / "pairs.csv", "--plan"
    )
    assert not Clip.objects.exists()


def test_every_bad_clip_is_named_with_its_line_and_nothing_is_stored(pair_clips, tmp_path):
    folder = shutil.copytree(pair_clips, tmp_path / "copy")
    (folder / "coded" / "1.wav").unlink()
    (folder / "clean" / "3.wav").write_text("not audio")
    with pytest.raises(CommandError) as refusal:
        run("study", "--pairs", folder / "pairs.csv")
    missing, unreadable = str(refusal.value).splitlines()
    assert missing.startswith("pairs.csv, line 2: coded/1.wav does not exist")
    assert unreadable.startswith("pairs.csv, line 4: clean/3.wav is not audio")
    assert not Clip.objects.exists()


def test_faults_of_every_kind_come_in_one_list(pair_clips, tmp_path):
    rows = ["c,{a},{b},x,forced", "C,{a},{b},,", "d,{a},,,", "e,{a},{b},,mushra", "f,{a},gone.wav,,"]
    text = "\n".join(["condition,a,b,expected,method,qestion", *rows])
    (table := tmp_path / "p.csv").write_text(
        text.format(a=pair_clips / "clean/1.wav", b=pair_clips / "coded/1.wav")
    )
    with pytest.raises(CommandError) as refusal:
        run("study", "--pairs", table)
    expected = ["'qestion'", "2: expected", "4: b is empty", "5: method", "3: condition 'C'", "6: gone.wav"]
    problems = str(refusal.value).splitlines()
    assert [text for text, problem in zip(expected, problems, strict=True) if text not in problem] == []


def test_a_silent_clip_is_no_control_and_only_silence_is_refused(pair_clips, tmp_path):
    write_clip(tmp_path / "silent.wav", np.zeros(16000), 16000)
    (table := tmp_path / "pairs.csv").write_text("condition,a,b\nc,silent.wav,silent.wav")
    with pytest.raises(CommandError, match="Every clip is silent"):
        run("study", "--pairs", table)
    table.write_text(f"condition,a,b\nc,silent.wav,{pair_clips}\\clean\\1.wav")
    run("study", "--pairs", table)
    assert not Study.objects.get().trials.filter(block__method="damage", stimuli__name="silent.wav").exists()


def test_the_headphone_check_takes_its_share_of_the_minutes(pair_clips):
    def plan(*options):
        made = run_json("study", "--pairs", pair_clips / "pairs.csv", "--rounds", 10, "--plan", *options)
        return made["minutes"], made["subset"]

    # The controls take 28 s, a trial 6.75 s, and the check 45 s.
    assert (plan(), plan("--headphone-check")) == ((4, None), (5, None))
    assert (plan("--minutes", 2), plan("--minutes", 2, "--headphone-check")) == ((2, 12), (2, 5))
