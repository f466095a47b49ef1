import csv
import io
import shutil

import pytest
from django.core.management import CommandError
from django.urls import reverse

from listen.models import Listener, Session, Stimulus, Study
from listen.results.screening import screen_panel
from listen.results.systems import system_clips as clips_of
from scoring.models import Clip

RATINGS = "listener,system,item,rating\n"
MUSHRA = "session_test_id,session_uuid,trial_id,rating_stimulus,rating_score,rating_time,rating_comment\n"
USUAL = {"reference": 100, "codec": 70, "anchor70": 50, "anchor35": 20}


def ratings(levels, listeners=5, items=4):
    """Each system's ratings go half a point either way of its level."""
    return RATINGS + "".join(
        f"L{who},{system},item{item},{level + 0.5 - (who + item + place) % 2}\n"
        for place, (system, level) in enumerate(levels.items())
        for who in range(listeners)
        for item in range(items)
    )


def sitting(who, **odd):
    """A webMUSHRA session, whose practice comes twice. `odd` ratings are those of its first item."""
    return "".join(
        f"test,id-{who},{trial},{system},{rating + who * (system == 'codec')},{1000 * who + number},\n"
        for number, trial in enumerate(["practice", "practice", "one", "two", "three", "four"])
        for system, rating in (USUAL | (odd if trial == "one" else {})).items()
    )


def means(data):
    return {system["name"]: (system["mean"], system["ratings"]) for system in data["systems"]}


def test_ratings_give_each_systems_mean_and_the_differences(run, write):
    file = write(ratings({"poor": 2, "good": 4, "as good": 4}))
    data = run("import", file, "--method", "mos", "--json")
    assert means(data) == {"as good": (4, 20), "good": (4, 20), "poor": (2, 20)}
    assert [system["ranks"] for system in data["systems"]] == [[1, 2], [1, 2], [3, 3]]
    assert [(each["a"], each["b"], each["difference"], each["p"] < 0.05) for each in data["differences"]] == [
        ("as good", "good", 0, False),
        ("as good", "poor", 2, True),
        ("good", "poor", 2, True),
    ]
    assert data == run("verdicts", data["study"], "--json")
    assert "Nothing was added" in run("import", file, "--method", "mos")
    assert run("import", file, "--method", "dcr", "--json")["study"] != data["study"]


def test_cmos_sets_each_system_against_the_reference_too(run, write):
    data = run("import", write(ratings({"x": -1.5})), "--method", "cmos", "--reference", "natural", "--json")
    assert means(data) == {"natural": (0, 0), "x": (-1.5, 20)}
    assert [(each["a"], each["established"]) for each in data["differences"]] == [("natural", True)]


def test_webmushras_ratings_are_screened_without_practice_or_resent_sessions(run, write):
    sessions = [*map(sitting, range(4)), sitting(0), sitting(4, reference=89), sitting(5, anchor70=91)]
    data = run("import", write(MUSHRA + "".join(sessions)), "--skip", "^pra", "--json")
    assert data["sessions"] == {"counted": 4, "void": 2, "unfinished": 0}
    assert [(each["listener"], each["reason"]) for each in data["left_out"]] == [
        ("id-4", "Rated the hidden reference under 90 on 1 of 4 items."),
        ("id-5", "Rated the 7 kHz anchor over 90 on 1 of 4 items."),
    ]
    assert means(data)["codec"] == (71.5, 16)
    assert (data["systems"][1]["median"], data["systems"][1]["quartiles"]) == (71.5, [70.75, 72.25])


def test_a_file_with_no_session_ids_and_no_reference_is_read_by_its_rows(run, write):
    text = (
        (MUSHRA + "".join(map(sitting, [0, 1, 0, 2])))
        .replace("session_uuid", "age")
        .replace("reference", "C1")
    )
    data = run("import", write(text), "--json")
    assert (data["sessions"]["counted"], means(data)["codec"]) == (3, (71, 18))
    assert "no listener was screened" in data["notes"][0]
    header, *rows = text.splitlines()
    with pytest.raises(CommandError, match="Name the listener's column"):
        run("import", write("\n".join([header, *sorted(rows, key=lambda row: row.split(",")[2])])))


def test_a_reference_that_is_named_later_screens_the_panel_unless_the_request_is_refused(
    run, write, researcher_client
):
    text = MUSHRA + "".join([*map(sitting, range(4)), sitting(4, reference=10)])
    before = run("import", write(text.replace("reference", "C1")), "--json")
    study = before["study"]
    with pytest.raises(CommandError, match="no audio"):
        run("compare", study, "--reference", "C1", "--compute", "sisdr")
    asked = {"compute": 1, "metrics": "sisdr", "reference": "C1"}
    assert "no audio" in researcher_client.post(reverse("study-metrics", args=[study]), asked).text
    assert run("verdicts", study, "--json") == before
    run("compare", study, "--reference", "C1")
    after = run("verdicts", study, "--json")
    assert (after["reference"], after["sessions"]["void"]) == ("C1", 1)
    assert "no listener was screened" not in str(after["notes"])


def test_screening_follows_the_panel_but_not_those_who_come_after_the_plan_is_met(run, write):
    def void():
        screen_panel(study)
        return list(Session.objects.exclude(void_reason="").values_list("listener__external_id", flat=True))

    fooled = [sitting(0, anchor70=95), *map(sitting, range(1, 5))]
    study = run("import", write(MUSHRA + "".join(fooled)), "--json")["study"]
    assert void() == ["id-0"]
    run("import", write(MUSHRA + sitting(5, anchor70=95)), "--into", study)
    assert void() == []  # two of six is over a quarter, which excuses the item
    Study.objects.update(planned_listeners=4)
    assert void() == ["id-0"]


def test_a_retake_is_no_second_vote_and_takes_no_second_place(run, write, researcher_client):
    def void(planned, *, retake, by):
        Session.objects.filter(listener__external_id=retake).update(
            listener=Listener.objects.get(external_id=by), attempt=int(retake[-1]) + 1
        )
        Study.objects.update(planned_listeners=planned)
        screen_panel(study)
        return list(Session.objects.exclude(void_reason="").values_list("pk", flat=True))

    sessions = [sitting(who, anchor70=95 if who in (0, 1, 4) else 50) for who in range(5)]
    study = run("import", write(MUSHRA + "".join(sessions)), "--json")["study"]
    first, second, *_ = Session.objects.values_list("pk", flat=True)
    assert void(2, retake="id-1", by="id-0")[:2] == [first, second]
    page = researcher_client.get(f"/studies/{study}/").text
    assert reverse("exclude-session", args=[first]) in page
    # With only one other person through, the plan is open, and the last listener's vote excuses the anchor.
    assert void(2, retake="id-3", by="id-2") == []


def test_which_system_was_in_column_a_changes_nothing(run, write):
    choices = (
        [("x", "y", "a")] * 9 + [("x", "y", "b")] * 3 + [("y", "z", "tie"), ("y", "z", "a"), ("z", "y", "a")]
    )
    turned = [(b, a, {"a": "B", "b": "A", "tie": "Tie"}[choice]) for a, b, choice in choices]
    first, again = (
        write("a,b,choice\n" + "\n".join(map(",".join, rows)), f"{n}.csv")
        for n, rows in enumerate([choices, turned])
    )
    data = run("import", first, "--json")
    assert [(s["name"], s["wins"], s["ties"], s["losses"]) for s in data["systems"]] == [
        ("x", 9, 0, 3),
        ("y", 4, 1, 10),
        ("z", 1, 1, 1),
    ]
    assert (data["measure"], data["systems"][0]["mean"] > 0) == ("strength", True)
    assert "Nothing was added" in run("import", again)


def test_clips_are_attached_later_with_a_reference_that_nobody_rated(run, write, system_clips):
    file = write(RATINGS + "a,Hissy,1,4\na,noisy,1,2\na,noisy,2.flac,1\na,noisy,9,1\n")
    before = run("import", file, "--method", "dcr", "--json")
    for _ in range(2):
        after = run(
            "import", file, "--method", "dcr", "--reference", "clean", "--clips", system_clips, "--json"
        )
    assert (after["study"], after["systems"], after["reference"]) == (
        before["study"],
        before["systems"],
        "clean",
    )
    assert after["notes"][1].endswith("measured: 1. One is noisy's 9.")
    assert {cell: clip.name for cell, clip in clips_of(Study.objects.get()).items()} == {
        ("Hissy", "1"): "hissy/1.wav",
        ("noisy", "1"): "noisy/1.flac",
        ("noisy", "2.flac"): "noisy/2.flac",
        ("clean", "1"): "clean/1.wav",
        ("clean", "2.flac"): "clean/2.wav",
    }
    assert (Stimulus.objects.count(), Clip.objects.count()) == (7, 5)


def test_bad_clips_are_refused_with_the_files_own_problems(run, write, system_clips, tmp_path):
    folder = shutil.copytree(system_clips, tmp_path / "clips")
    (folder / "clean" / "1.wav").write_text("not audio")
    file = write(RATINGS + "a,clean,1,100\na,gone,1,50\na,Anchor,1,20\na,hissy,x,50\na,noisy,1,101\n")
    with pytest.raises(CommandError) as refusal:
        run("import", file, "--method", "mushra", "--clips", folder)
    expected = [
        "101 is off",
        "no folder for the system gone",
        "none of hissy's is named for an item",
        "clean/1.wav",
    ]
    assert all(part in line for part, line in zip(expected, str(refusal.value).splitlines(), strict=True))
    assert Study.objects.count() == Clip.objects.count() == 0


def test_the_table_is_written_for_a_spreadsheet_and_a_paper_with_names_as_text(run, write):
    study = run("import", write(ratings({"=a_1|*": 4, "50% & $x": 2})), "--method", "mos", "--json")["study"]
    (best, _), (gap,) = (
        csv.DictReader(io.StringIO(run("export", what, study).removeprefix("\ufeff")))
        for what in ("verdicts", "differences")
    )
    assert (best["name"], best["mean"], best["ranks_high"], gap["difference"]) == (
        "'=a_1\\|*",
        "4.0",
        "1",
        "2.0",
    )
    assert "| =a\\_1\\|\\* | 4.00 |" in run("export", "verdicts", study, "--format", "md")
    assert r"50\% \& \$x & 2.00 & $\pm$" in run("export", "verdicts", study, "--format", "tex")
    assert "MOS test of 2 systems on 4 items, from 5 listeners" in run(
        "export", "verdicts", study, "--format", "tex"
    )
    assert "compared 2 systems on 4 items" in run("export", "verdicts", study, "--format", "html")


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (RATINGS + "a,x,i,3\n", (), "give its method as .*mos or dcr"),
        (
            RATINGS + "a,x,i,6\na,x,i,3\na,y,i,good\n,x,i,1\n",
            ("--method", "mos", "--reference", "z"),
            "(?s)line 2: rating 6 is off the MOS scale.*line 4.*line 5.*'z' is not one of the systems",
        ),
        (RATINGS + "a,x,i,0\n" * 30, ("--method", "dcr"), r"And \d+ more of that kind"),
        (RATINGS + "a,x,i,0\n" * 30 + ",x,i,3\n", ("--method", "dcr"), "line 32: listener is empty"),
        (RATINGS + "a,x,i,9\na,y,i,3\n", ("--method", "dcr", "--reference", "x"), r"from 1 to 5\.\Z"),
        ("listener,condition,item,rating\na,x,i,3\n", ("--method", "mos"), "It lacks system"),
        (RATINGS + "a,x,i,80%\n", ("--method", "mushra"), "is a percentage"),
        (RATINGS + "a,x,i,3\nb,X,i,3\n", ("--method", "mos"), "system 'X' is spelled 'x'"),
        ("listener,system,rating\na,x,3\n", ("--method", "mos"), "It lacks item"),
        ("listener,system,item,rating,a,x,i,3\nb,x,i,3\n", ("--method", "mos"), "joined to the header"),
        ("a,b,choice\nx,x,a\nx,y,left\n", (), "(?s)both 'x'.*'left' should be a, b or tie"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_file_gets_one_message_with_every_problem_and_stores_nothing(
    run, write, text, options, message
):
    with pytest.raises(CommandError, match=message):
        run("import", write(text), *options)
    assert not Study.objects.exists()
