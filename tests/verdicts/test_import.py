import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError
from django.urls import reverse
from hypothesis import given
from hypothesis import strategies as st

from listen.comparison.adding import add_metrics
from listen.comparison.uploads import MetricFile
from listen.imports.entries import ImportOptions
from listen.imports.importing import import_answers
from listen.imports.reading import read_answers
from listen.models import Listener, Presentation, Response, Session, Study
from listen.studies.manage import erase_listener
from scoring.inputs.errors import InputError
from tests.support.sweeps import RESEARCHER

HEADER = (
    "session_test_id,who,trial_id,choice_reference,choice_non_reference,"
    "choice_answer,choice_time,choice_comment"
)
OPTIONS = ("--listener", "who", "--condition", r"^(.*)_\d+$")
PLAIN = "listener,condition,correct\n"


def session(who, clear=10, subtle=5):
    """A listener's rows of a webMUSHRA file, with so many of ten right in each condition."""
    return [
        f"test,{who},{name}_{n:02},reference,C1,{'correct' if n < right else 'incorrect'},{4000 + n},"
        for name, right in (("clear", clear), ("subtle", subtle))
        for n in range(10)
    ]


def webmushra(*sessions):
    return "\n".join([HEADER, *(row for rows in sessions for row in rows)]) + "\n"


def counts(data):
    return {row["name"]: (row["correct"], row["trials"], row["verdict"]) for row in data["candidates"]}


def test_a_webmushra_file_prints_what_verdicts_prints(run, write):
    file = write(webmushra(*(session(f"{n:03}", 10 - n % 2, 4 + n % 3) for n in range(6))))
    data = run("import", file, *OPTIONS, "--json")
    assert counts(data) == {"clear": (57, 60, "audible"), "subtle": (30, 60, "not established")}
    assert (data["answers"], data["sessions"]["counted"]) == (120, 6)
    assert (data["controls"], data["provisional"]) == (False, False)
    assert data == run("verdicts", data["study"], "--json")
    assert Listener.objects.first().external_id == "000"


def test_a_plain_file_takes_the_usual_spellings_and_keeps_ids_as_text(run, write):
    data = run(
        "import", write(PLAIN + "7,x y,1.00E+00\n007,x\xa0y,TRUE\n7,x y,no\n007,x y,Correct\n"), "--json"
    )
    assert (counts(data)["x y"][:2], data["sessions"]["counted"]) == ((3, 4), 2)


def test_importing_again_adds_nothing_even_after_a_spreadsheet(run, write):
    text = webmushra(session("001"), session("002", 9))
    first = run("import", write(text), *OPTIONS, "--json")
    header, *rows = text.replace(",00", ",").replace(",", ";").splitlines()
    saved = write("\r\n".join([header, *sorted(rows, reverse=True)]), "copy.csv", "utf-8-sig")
    assert run("import", saved, *OPTIONS, "--json") == first
    assert "Nothing was added" in run("import", write(text), *OPTIONS)
    assert (Study.objects.count(), Presentation.objects.count()) == (1, 40)


def test_a_file_that_has_grown_adds_only_its_new_listeners_and_none_who_was_erased(run, write):
    early = write(webmushra(session("001"), session("002")), "early.csv")
    study = run("import", early, *OPTIONS, "--json")["study"]
    erase_listener(Listener.objects.get(external_id="002"))
    grown = run(
        "import",
        write(webmushra(session("1"), session("2"), session("3", 0))),
        *OPTIONS,
        "--into",
        study,
        "--json",
    )
    assert (grown["study"], grown["answers"], counts(grown)["clear"][:2]) == (study, 40, (10, 20))
    assert run("import", early, *OPTIONS, "--json") == grown


def test_any_other_file_is_another_study_unless_one_is_named(run, write):
    files = ([session("1"), session("2")], [session("1"), session("2", 3)], [session(n) for n in "123"])
    results = [run("import", write(webmushra(*sessions)), *OPTIONS, "--json") for sessions in files]
    assert [counts(data)["clear"][:2] for data in results] == [(20, 20), (13, 20), (30, 30)]
    assert Study.objects.count() == 3


def test_undecided_trials_and_a_session_sent_twice_are_left_out_and_noted(run, write):
    unforced = ["test,b,clear_00,reference,C1,undecided,900,", "test,b,clear_01,reference,C1,correct,800,"]
    data = run("import", write(webmushra(session("a"), session("a"), unforced)), *OPTIONS, "--json")
    assert counts(data)["clear"][:2] == (11, 11)
    assert data["notes"][1:] == [
        "Undecided or unanswered trials, which are left out: 1.",
        "Sessions that were in the file more than once, and count once: 1.",
    ]


def test_a_resent_session_counts_once_and_two_under_one_name_are_told_of(run, write):
    first, second = session("a", 8), session("a", 6)
    data = run("import", write(webmushra(first, second, first)), *OPTIONS, "--json")
    assert counts(data)["clear"] == (14, 20, "not established")
    assert (data["sessions"]["counted"], data["candidates"][0]["listeners"]) == (2, 1)
    assert "more than once, and count once: 1" in data["notes"][1]
    assert "several different sessions under one name: 1" in data["notes"][2]


def test_a_listeners_later_session_is_added_to_a_study_once(run, write):
    study = run("import", write(webmushra(session("007", 8))), *OPTIONS, "--json")["study"]
    for later in ([session("7", 6)], [session("007", 8), session("007", 6)]):
        data = run("import", write(webmushra(*later)), *OPTIONS, "--into", study, "--json")
        assert (counts(data)["clear"][:2], data["candidates"][0]["listeners"]) == ((14, 20), 1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PLAIN + "ana,x,1\nana,x,0\n", "already has other answers from ana"),
        ("a,b,choice\nx,y,a\n", "another kind"),
    ],
)
def test_a_file_that_might_count_twice_or_does_not_fit_is_not_added(run, write, text, message):
    study = run("import", write(PLAIN + "ana,x,1\n"), "--json")["study"]
    with pytest.raises(CommandError, match=message):
        run("import", write(text), "--into", study)
    assert Presentation.objects.count() == 1


def test_an_import_that_was_cut_short_is_provisional_until_it_is_run_again(run, write, monkeypatch):
    file, save = write(webmushra(*map(session, "abc"))), Session.objects.bulk_create

    def fail_after_the_first(rows):
        if Response.objects.exists():
            raise KeyboardInterrupt
        save(rows)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        patch.setattr("listen.imports.records.ANSWERS_A_WRITE", 20)
        patch.setattr(Session.objects, "bulk_create", fail_after_the_first)
        run("import", file, *OPTIONS)
    part = run("verdicts", Study.objects.get().pk, "--json")
    whole = run("import", file, *OPTIONS, "--json")
    assert [(data["answers"], data["provisional"]) for data in (part, whole)] == [(20, True), (60, False)]


def test_one_busy_listener_is_not_outvoted_by_four_with_an_answer_each(run, write):
    rows = [f"busy,x,{int(n < 40)}\n" for n in range(100)] + [f"{n},x,1\n" for n in range(4)]
    assert counts(run("import", write(PLAIN + "".join(rows)), "--json")) == {
        "x": (44, 104, "not established")
    }


@pytest.mark.parametrize("column", ["item", "clip", "--item", "unknown"])
def test_a_verdict_that_rests_on_the_lean_of_a_few_pairs_holds_only_on_those_clips(run, write, column):
    answers = [(who, pair, int(pair < 4)) for who in range(20) for pair in range(6)]
    if column == "--item":
        rows = [f"t,{who},x_{pair},reference,C1,{right},1," for who, pair, right in answers]
        data = run("import", write(webmushra(rows)), *OPTIONS, column, r"_(\d)", "--json")
    else:
        rows = [f"{who},x,{right},{pair},{'+-'[pair % 2]}\n" for who, pair, right in answers]
        data = run("import", write(f"listener,condition,correct,{column},side\n" + "".join(rows)), "--json")
        assert data["candidates"][0]["sides"]["minus"]["trials"] == 60
    (row,) = data["candidates"]
    assert (row["verdict"], row["speaks_for"]) == (
        ("audible", "listeners at large, on these clips")
        if column == "unknown"
        else ("not established", "listeners at large, on clips like these")
    )


def test_stimuli_that_share_a_page_are_told_apart(run, write):
    rows = ["t,a,page,reference,C1,correct,1,", "t,a,page,reference,C2,incorrect,2,"]
    assert list(counts(run("import", write(webmushra(rows)), *OPTIONS[:2], "--json"))) == [
        "page / C1",
        "page / C2",
    ]


GOOD = webmushra(session("001"))


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (GOOD.replace("\n", "", 1), OPTIONS, "first row joined to the header"),
        (GOOD.replace("\n", ",", 1), OPTIONS, "first row joined to the header"),
        (GOOD.replace("\n", "", 1).replace("4009,", "4009,hard"), OPTIONS, "first row joined to the header"),
        ("listener,condition,correctana,x,1\nana,x,0\n", (), "first row joined to the header"),
        ("condition,correct,listenerx,1,ana\nx,0,ana\n", (), "first row joined to the header"),
        ("listener,condition,correct,ana,x,1\nana,x,0\n", (), "first row joined to the header"),
        ("listener,condition\nana,x\n", (), "needs a header row"),
        (GOOD, (), "listener's column. It has: who"),
        (GOOD, ("--listener", "woh"), "Did you mean 'who'"),
        (GOOD, (*OPTIONS[:3], "("), "not a regular expression"),
        (GOOD, (*OPTIONS[:3], "clear"), "put brackets"),
        (GOOD, (*OPTIONS[:3], "(clear)"), "line 12: .* 'subtle_00'"),
        (PLAIN + "ana,x,1\nana,x,2\n", (), "line 3: correct '2'"),
        (PLAIN + "ana,Opus,1\nbo,opus,1\n", (), "line 3: condition 'opus' is spelled 'Opus'"),
        (PLAIN + "Ana,x,1\nana,x,1\n", (), "line 3: listener 'ana' is spelled 'Ana'"),
        (PLAIN + "2,x,1\n\uff12,x,1\n", (), "line 3: listener '\uff12' is spelled '2'"),
        (PLAIN + "Nan,x,1\nNA,x,1\n#N/A,x,1\n", (), r"\A[^\n]*line 4: listener '#N/A' stands for a missing"),
        (PLAIN + "ana,none,1\nana,NaN,1\nana,#REF!,1\n", (), "(?s)line 3: condition 'NaN' .* line 4"),
        ("subject,system,score\nana,x,1\n", (), r"listener,condition,correct or .* a,b,choice\. It starts"),
        (GOOD, (*OPTIONS, "--skip", "practice"), "practice matches no trial_id"),
        (GOOD, (*OPTIONS, "--reference", "C1"), "takes no reference"),
        (GOOD, (*OPTIONS, "--method", "mos"), "give its method as abx"),
        (GOOD, (*OPTIONS, "--into", 7), "no study 7"),
        ("listener,condition,correct,side\nana,x,1,left\n", (), "side 'left' should be plus or minus"),
        (PLAIN + ",x,1\n", (), "line 2: listener is empty"),
        (PLAIN + "ana,x,undecided\n", (), "no right or wrong answer"),
        (PLAIN + "".join(f"ana,c{n},1\n" for n in range(1001)), (), "limit of 1,000 conditions"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_file_is_refused_with_its_cause_and_stores_nothing(run, write, text, options, message):
    with pytest.raises(CommandError, match=message) as refusal:
        run("import", write(text), *options)
    assert (refusal.value.returncode, Study.objects.count()) == (2, 0)


def test_the_page_imports_and_shows_that_there_were_no_controls(researcher_client):
    def upload(**fields):
        file = SimpleUploadedFile("paired_comparison.csv", GOOD.encode())
        return researcher_client.post(reverse("import-answers"), {"file": file, **fields}, follow=True).text

    assert "It has: who" in upload()
    page = upload(listener="who", condition=OPTIONS[3])
    assert all(text in page for text in ("Added 1 session to", "no controls", "10/10", "audible"))


@given(st.text(alphabet='ab01,;"\n \0é', max_size=40))
def test_any_text_under_the_header_is_read_or_refused(text):
    try:
        file, problems = read_answers(io.BytesIO((PLAIN + text).encode()), "file.csv", ImportOptions())
    except InputError:
        return
    assert problems or file.sittings
    assert all(sitting.listener and sitting.entries for sitting in file.sittings)


def test_a_metric_reaches_every_condition_of_a_study_at_the_limit(db, write):
    answers = write(PLAIN + "".join(f"ana,c{n},{n % 2}\n" for n in range(1000)))
    study = import_answers(answers, file_name="many.csv", actor=RESEARCHER).study
    values = write("run,value\n" + "".join(f"c{n},{n}\n" for n in range(1000)))
    add_metrics(study, files=[MetricFile(values, "metric.csv")], actor=RESEARCHER)
    assert len(study.metrics.get().values) == 1000


def test_a_pattern_that_would_never_finish_is_refused(monkeypatch):
    monkeypatch.setattr("listen.imports.cells.PATTERN_SECONDS", 0.05)
    answers = io.BytesIO(f"{PLAIN}007,{'a' * 100}!,1\n".encode())
    with pytest.raises(InputError, match=r"line 2: .* takes too long"):
        read_answers(answers, "answers.csv", ImportOptions(condition="^(a|aa)+$"))
