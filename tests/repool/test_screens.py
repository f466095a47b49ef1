import json
from concurrent.futures import ThreadPoolExecutor
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import connection, transaction
from django_tasks_db.models import DBTaskResult

from scoring.inputs.errors import InputError
from scoring.models import Screen
from scoring.repool.dumps import DumpScreen
from scoring.screens import screen_file, standing_reorders
from scoring.synth.panels import Model, change_dump, write_panel
from tests.repool.conftest import SMALL, change_row
from tests.support.sweeps import RESEARCHER

pytestmark = pytest.mark.django_db
FLIP = {"first": Model(6, 2), "second": Model(5.6, 5)}


def repool(*arguments):
    out = StringIO()
    call_command("repool", *map(str, arguments), stdout=out)
    return out.getvalue()


def elsewhere(function):
    """On another connection, which sees only what is committed."""
    try:
        return function()
    finally:
        connection.close()


def test_the_json_has_what_programs_read(panel):
    data = json.loads(repool(panel, "--json"))
    assert (data["outcome"], data["coverage"], data["null_scale"]) == ("holds", 1, None)
    assert data["critical_frames"] >= 500
    assert data["registration"]["hash"] == Screen.objects.get().hash
    row, (pair,) = data["rows"][0], data["pairs"]
    assert (row["name"], row["critical"], row["complement"]) == pytest.approx(("first", 5, 4), abs=0.15)
    assert (pair["a"], pair["b"], pair["verdict"]) == ("first", "second", "holds")
    assert 0.7 < pair["ci"][0] < pair["delta"] < pair["ci"][1] < 1.3


def test_the_table_ends_on_the_failed_check(panel):
    change_row(panel, 0, name="[bold]first", published=1)
    assert "DESCRIPTIVE. No verdicts, because a check failed. Row [bold]first pools to" in repool(panel)


@pytest.mark.django_db(transaction=True)
def test_the_registration_is_committed_before_any_number_is_read(panel, monkeypatch):
    seen, read = [], DumpScreen.panel

    def watch(self):
        with ThreadPoolExecutor(1) as thread:
            seen.extend(thread.submit(elsewhere, lambda: list(Screen.objects.all())).result())
        return read(self)

    monkeypatch.setattr(DumpScreen, "panel", watch)
    screen = screen_file(panel, actor=RESEARCHER)
    assert [(each.hash, each.state) for each in seen] == [(screen.hash, "registered")]
    assert screen.registered < screen.finished
    assert [row.name for row in screen.registration.rows] == ["first", "second"]


def test_no_caller_can_roll_a_registration_back(panel):
    with pytest.raises(RuntimeError, match="durable"), transaction.atomic():
        screen_file(panel, actor=RESEARCHER)


def test_the_same_file_is_the_same_registration_whatever_its_comments(panel):
    first = screen_file(panel, actor=RESEARCHER)
    panel.write_bytes(b"# again\r\n" + panel.read_bytes().replace(b"\n", b"\r\n"))
    again = screen_file(panel, actor=RESEARCHER)
    assert (again.pk, again.registered, again.finished) == (first.pk, first.registered, first.finished)


def test_a_changed_file_is_a_new_registration_and_the_earlier_one_stays(panel):
    screen_file(panel, actor=RESEARCHER)
    change_row(panel, 1, role="descriptive")
    screen_file(panel, actor=RESEARCHER)
    earlier, later = Screen.objects.order_by("pk")
    assert earlier.hash != later.hash
    assert (earlier.result.outcome, later.result.outcome) == ("holds", "inconclusive")


def test_changed_data_is_a_new_run_and_the_earlier_result_stays(panel):
    screen_file(panel, actor=RESEARCHER)
    with change_dump(panel.with_name("first.npz")) as arrays:
        arrays["pred:first"] += 1
    assert screen_file(panel, actor=RESEARCHER) == screen_file(panel, actor=RESEARCHER)
    assert list(Screen.objects.order_by("pk").values_list("run", "outcome")) == [
        (1, "holds"),
        (2, "descriptive"),
    ]
    assert len(set(Screen.objects.values_list("hash", "registered"))) == 1


def test_a_screen_can_be_registered_and_its_pool_saved_with_no_prediction_read(panel, tmp_path):
    with change_dump(panel.with_name("second.npz")) as arrays:
        honest = arrays["pred:second"].copy()
        arrays["pred:second"][:] = float("nan")  # reading these would refuse the screen
    assert "No value has been read" in repool(panel, "--register", "--pool", tmp_path / "pool.csv")
    with change_dump(panel.with_name("second.npz")) as arrays:
        arrays["pred:second"] = honest
    result = json.loads(repool(panel, "--json"))
    header, *frames = (tmp_path / "pool.csv").read_text("utf-8-sig").splitlines()
    assert (header, len(frames)) == ("index,repo_id,episode_index,frame_index", result["critical_frames"])
    assert (result["outcome"], Screen.objects.count()) == ("holds", 1)


def test_a_mistyped_file_exits_with_2_and_stores_nothing(panel):
    change_row(panel, 1, key="pred:secnd")
    with pytest.raises(CommandError, match="Did you mean") as refusal:
        repool(panel)
    assert (refusal.value.returncode, Screen.objects.count()) == (2, 0)


def test_refused_data_leaves_the_registration_for_the_repaired_data(panel):
    stamp = next(panel.parent.rglob("judge_annotations.json"))
    whole = stamp.read_text()
    stamp.write_text("{")
    with pytest.raises(InputError):
        screen_file(panel, actor=RESEARCHER)
    refused = Screen.objects.get()
    assert (refused.state, refused.result, "not valid JSON" in refused.problem) == ("refused", None, True)
    stamp.write_text(whole)
    screen = screen_file(panel, actor=RESEARCHER)
    assert (screen.pk, screen.state, screen.problem) == (refused.pk, "holds", "")


@pytest.mark.parametrize(
    "arguments", [[], ["a.yaml", "--batch", 1], ["a.yaml", "--labels", "b"], ["--batch", 9]]
)
def test_the_command_wants_one_source(arguments):
    with pytest.raises(CommandError, match=r"--batch|no batch 9") as refusal:
        repool(*arguments)
    assert refusal.value.returncode == 2


@pytest.mark.django_db(transaction=True)
def test_a_reorder_calls_the_webhook_once_even_when_two_runs_race(tmp_path, panel, settings):
    settings.WEBHOOK_URL = "http://127.0.0.1/never-called"  # no worker runs here
    screen_file(panel, actor=RESEARCHER)
    flipped = write_panel(tmp_path, FLIP, SMALL, name="flipped")
    with ThreadPoolExecutor(2) as threads:
        one, other = threads.map(elsewhere, [lambda: screen_file(flipped, actor=RESEARCHER)] * 2)
    assert one == other
    (message,) = DBTaskResult.objects.get().args_kwargs["args"]
    assert message["event"] == "reorder"
    assert message["text"].startswith("flipped: On critical frames, the order flips for first and second. ")
    assert message["url"].endswith(f"/screens/{one.pk}/")


def test_a_reorder_stands_until_a_later_screen_gives_verdicts(tmp_path, panel):
    flipped = screen_file(write_panel(tmp_path, FLIP, SMALL), actor=RESEARCHER)
    change_row(tmp_path / "screen.yaml", 0, published=0)
    assert screen_file(tmp_path / "screen.yaml", actor=RESEARCHER).outcome == "descriptive"
    assert list(standing_reorders()) == [flipped]
    screen_file(panel, actor=RESEARCHER)
    assert not standing_reorders()


def test_a_batch_is_screened_from_the_store_and_no_score_changes(batch, sweep):
    from scoring.repool.audio import repool_sweep

    before = list(batch.candidates.values())
    data = json.loads(repool("--batch", batch.pk, "--json"))
    order = [row["name"] for row in data["rows"]]
    assert (order[0], order[-1], len(order)) == ("strong", "reversed", 6)
    assert batch.screens.get().result == repool_sweep(sweep)
    assert list(batch.candidates.values()) == before
    assert json.loads(repool("--batch", batch.pk, "--json")) == data


def test_labels_are_another_registration_of_the_batch(batch, tmp_path):
    labels = [tmp_path / f"seed{seed}.txt" for seed in (1, 2, 3)]
    for path in labels:
        path.write_text("0\t1\tall of it\n")
    repool("--batch", batch.pk)
    assert "overlaps a label" in repool("--batch", batch.pk, "--labels", *labels)
    onsets, labelled = (screen.result for screen in batch.screens.order_by("pk"))
    assert onsets.critical_frames < labelled.critical_frames == labelled.frames
