import csv
import io

from django.urls import reverse

from tests.support.listeners import inattentive, listen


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
    assert study.listeners.first().token not in download("answers.csv").text

    as_json = download("answers.json").json()
    assert [list(row) for row in as_json] == [list(row) for row in answers]
    assert as_json[0]["label"] == "=1+1"

    (verdict,) = table("verdicts.csv")
    assert (verdict["name"], verdict["correct"], verdict["verdict"]) == ("'@strong", "11", "audible")
    assert int(verdict["plus_trials"]) + int(verdict["minus_trials"]) == 11
    assert download("verdicts.json").json()["candidates"][0]["name"] == "@strong"
    assert download("metrics.json").json()["against"] == "score"
    assert "attachment" in download("verdicts.csv")["Content-Disposition"]
    assert download("secrets.csv").status_code == 404
