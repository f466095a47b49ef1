import csv
import io
import json
import re

from django.urls import reverse

from listen.studies.manage import close_study, exclude_session
from tests.support.listeners import inattentive, listen
from tests.support.sweeps import RESEARCHER


def test_every_answer_and_verdict_downloads_and_no_cell_is_a_formula(study, researcher_client):
    def download(name):
        return researcher_client.get(reverse("study-export", args=[study.pk, name]))

    def table(name):
        return list(csv.DictReader(io.StringIO(download(name).getvalue().decode("utf-8-sig"))))

    listen(study, 0, rating=inattentive)
    listen(study, 1)
    study.listeners.update(label="=1+1", parameters={"STUDY_ID": "007", "SESSION_ID": "x&y"})
    study.conditions.update(name="@strong")

    answers = table("answers.csv")
    tests = [row for row in answers if row["method"] == "direction" and row["condition"]]
    assert len(answers) == 2 * study.trial_count
    assert {(row["standing"], row["correct"]) for row in tests} == {("void", "0"), ("counted", "1")}
    assert {(row["label"], row["condition"]) for row in tests} == {("'=1+1", "'@strong")}
    assert set(answers[0]["parameters"].split("&")) == {"STUDY_ID=007", "SESSION_ID=x%26y"}
    assert {row["a_hash"] for row in answers} == set(
        study.trials.filter(stimuli__index=0).values_list("stimuli__clip", flat=True)
    )
    assert study.listeners.first().token not in download("answers.csv").getvalue().decode()

    as_json = json.loads(download("answers.json").getvalue())
    assert [list(row) for row in as_json] == [list(row) for row in answers]
    assert as_json[0]["label"] == "=1+1"

    (verdict,) = table("verdicts.csv")
    assert (verdict["name"], verdict["correct"], verdict["verdict"]) == ("'@strong", "11", "audible")
    assert int(verdict["plus_trials"]) + int(verdict["minus_trials"]) == 11
    assert download("verdicts.json").json()["candidates"][0]["name"] == "@strong"
    assert download("metrics.json").json()["against"] == "score"
    assert "attachment" in download("verdicts.csv")["Content-Disposition"]
    assert download("secrets.csv").status_code == 404
    assert download("differences.csv").status_code == 404


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


def test_exports_say_why_a_session_was_left_out(study, run):
    listen(study, 0, rating=inattentive)
    exclude_session(listen(study, 1)[0], actor=RESEARCHER, reason="knew the answers")
    reasons = {
        (row["void_reason"], row["excluded_reason"]) for row in rows_of(run("export", "answers", study.pk))
    }
    assert reasons == {("Missed 2 of 2 broken controls.", ""), ("", "knew the answers")}
    assert run("verdicts", study.pk, "--json")["left_out"][1]["reason"] == "knew the answers"


def test_a_closed_study_that_nobody_took_has_no_answers_and_no_verdict(study, run):
    close_study(study)
    assert rows_of(run("export", "verdicts", study.pk))[0]["verdict"] == "no answers"
    for form in ("json", "md", "tex", "html"):
        text = run("export", "verdicts", study.pk, "--format", form)
        assert "no answers" in text
        assert "not established" not in text.lower()
    assert json.loads(run("export", "answers", study.pk, "--format", "json")) == []


def test_an_import_keeps_its_trial_ids(run, write):
    file = write("listener,trial_id,choice_answer\nana,opus_01,correct\nana,opus_02,incorrect\n")
    study = run("import", file, "--condition", "(.*)_", "--json")["study"]
    answers = rows_of(run("export", "answers", study))
    assert [(row["condition"], row["trial_id"], row["correct"]) for row in answers] == [
        ("opus", "opus_01", "1"),
        ("opus", "opus_02", "0"),
    ]


def test_a_download_of_answers_starts_before_any_is_read(study, researcher_client, django_assert_num_queries):
    response = researcher_client.get(reverse("study-export", args=[study.pk, "answers.csv"]))
    with django_assert_num_queries(0):
        assert b"listener" in next(response.streaming_content)


def test_the_report_stands_alone_and_says_how_the_study_was_run(new_study, run):
    study = new_study("strong", listeners=4)
    listen(study, 1, listeners=4)
    report = run("export", "verdicts", study.pk, "--format", "html")
    assert not re.search(r'<script|<link|href=|src="(?!data:)', report)
    for text in ("4 listeners, of 4 planned", "44/44", "one listener or one item at a time", "at 0.05"):
        assert text in report
