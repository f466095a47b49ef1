import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.inputs.errors import InputError
from scoring.repool import judgments
from scoring.repool.judgments import JUDGMENTS_FILE, MALFORMED, NO_RECORD, NO_STAMP, STAMP_FILE, frame_pools
from scoring.repool.panel import CRITICAL, overlapping
from scoring.repool.times import latest
from scoring.synth.panels import STAMP, record

FRAMES = np.arange(100)


def note(frame, holding=False, events=()):
    return {"frame": frame, "holding": holding, "events": list(events)}


QUIET = (note(1),)


def judged(ends=(40, 90), notes=QUIET, episode=0, **fields):
    return (
        record(episode, {"subgoals": [{"until_frame": end} for end in ends], "frame_annotations": notes})
        | fields
    )


@pytest.fixture
def dataset(tmp_path):
    (tmp_path / "lab/arm/meta").mkdir(parents=True)
    (tmp_path / "lab/arm" / STAMP_FILE).write_text(json.dumps(STAMP))
    return tmp_path / "lab/arm"


def pools(dataset, *records, repo="lab/arm", episodes=FRAMES * 0):
    if records:
        (dataset / JUDGMENTS_FILE).write_text(json.dumps({"judgments": records}))
    return frame_pools(dataset.parents[1], np.full(100, repo), episodes, FRAMES, steps=10)


def critical(*arguments, **options):
    return FRAMES[pools(*arguments, **options).pools == CRITICAL].tolist()


def between(first, last):
    return list(range(first, last + 1))


def test_a_subgoal_end_counts_at_both_edges_of_the_window(dataset):
    assert critical(dataset, judged([40, 90])) == between(30, 39)


def test_a_change_of_hold_counts_at_both_edges_of_the_window(dataset):
    notes = [note(5), note(40), note(55, "cube"), note(80, "cube")]
    assert critical(dataset, judged([90], notes)) == between(30, 54)


def test_an_event_counts_at_both_edges_of_the_window(dataset):
    assert critical(dataset, judged([90], [note(20), note(60, events=["drop"])])) == between(50, 59)


def test_the_last_subgoal_is_left_out(dataset):
    found = pools(dataset, judged([50]))
    assert (CRITICAL in found.pools, found.uncovered) == (False, {})


def test_one_episodes_marks_never_reach_another(dataset):
    records = judged([40, 90], episode=0), judged([61, 90], episode=1)
    assert critical(dataset, *records, episodes=FRAMES % 2) == [30, 32, 34, 36, 38, 51, 53, 55, 57, 59]


@pytest.mark.parametrize("wrong", [{"model": "other"}, {"prompt_hash": "other"}])
def test_a_record_with_the_wrong_stamp_is_ignored_however_late(dataset, wrong):
    stray = judged([70, 90], judged_at="2030-01-01T00:00:00Z", **wrong)
    assert critical(dataset, judged(), stray) == between(30, 39)
    assert pools(dataset, stray).uncovered == {NO_RECORD: 100}


@pytest.mark.parametrize(
    ("stamp", "first"),
    [
        ({"model_filter": "b", "models": ["a", "b"]}, 60),
        ({"model_filter": None, "models": ["a", "b"]}, 30),
        ({"models": ["a", "b"]}, 30),
    ],
)
def test_the_stamp_names_the_filter_or_else_the_first_model(dataset, stamp, first):
    (dataset / STAMP_FILE).write_text(json.dumps(stamp | {"prompt_hash": STAMP["prompt_hash"]}))
    assert critical(dataset, judged(model="a"), judged([70, 90], model="b"))[0] == first


def test_without_a_stamp_or_records_the_episode_is_uncovered(dataset):
    assert pools(dataset).uncovered == {NO_RECORD: 100}
    assert pools(dataset, judged(), repo="lab/other").uncovered == {NO_STAMP: 100}
    (dataset / STAMP_FILE).write_text('{"prompt_hash": "5eed", "models": []}')
    assert pools(dataset, judged()).uncovered == {NO_STAMP: 100}


def test_the_latest_judgment_wins_and_on_a_tie_the_later_in_the_file(dataset):
    assert critical(dataset, judged(judged_at="2027-01-01T00:00:00Z"), judged([70, 90]))[0] == 30
    assert critical(dataset, judged(), judged([70, 90]))[0] == 60


@pytest.mark.parametrize(
    "malformed",
    [
        judged(ends=[]),
        judged(notes=[]),
        judged(ends=[40, 40]),
        judged(notes=[note(9), note(8)]),
        judged(ends=[1.5, 90]),
        judged(notes=[{"frame": 1}]),
        judged(judgment=None),
    ],
)
def test_a_malformed_latest_judgment_does_not_fall_back_on_an_earlier_one(dataset, malformed):
    assert pools(dataset, judged(), malformed).uncovered == {MALFORMED: 100}
    assert critical(dataset, malformed, judged()) == between(30, 39)


@pytest.mark.parametrize("file", [STAMP_FILE, JUDGMENTS_FILE])
@pytest.mark.parametrize(
    "text", [b'{"judgments": [', b"", b"[" * 100_000, b"[]", b'{"a": "\xe9"}'], ids=range(5)
)
def test_a_file_that_is_not_a_json_object_refuses_the_screen(dataset, file, text):
    (dataset / file).write_bytes(text)
    with pytest.raises(InputError, match=file):
        pools(dataset)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_as_windows_saves_it(dataset, encoding):
    (dataset / JUDGMENTS_FILE).write_text(json.dumps({"judgments": [judged()]}), encoding=encoding)
    assert critical(dataset) == between(30, 39)


def test_a_json_file_past_the_limit_is_refused(dataset, monkeypatch):
    monkeypatch.setattr(judgments, "MAX_JSON_BYTES", 100)
    with pytest.raises(InputError, match="larger than the limit"):
        pools(dataset, judged())


@pytest.mark.parametrize("repo", ["../arm", "/lab/arm", "lab\0arm"])
def test_a_repo_id_stays_inside_the_datasets_folder(dataset, repo):
    with pytest.raises(InputError, match="repo_id"):
        pools(dataset, repo=repo)


def test_a_record_of_no_episode_is_refused(dataset):
    with pytest.raises(InputError, match="episode_index is 'first'"):
        pools(dataset, judged(episode="first"))


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("2026-03-01T12:00:00+02:00", "2026-03-01T10:30:00Z"),
        ("2026-03-01T10:00:00Z", "2026-03-01T10:00:00.5z"),
        ("2026-03-01T09:00:00", "2026-03-01 10:00"),
        ("2026-03-01T09:00:00Z", "2026-03-03"),
        ("2026-3-9 9:00", "2026/3/10 9:00"),
        ("Mon, 02 Mar 2026 10:00:00 GMT", "March 2, 2026 6:00 AM -0500"),
        ("Mon Mar 02 2026 12:00:00 GMT+0200", "2026-03-02 10:30:00 UTC"),
        ("31.01.2026 10:00", "13.02.2026 10:00"),
        ("01/03/2026 9:00", "01/03/2026 10:00"),
        (1772359200, "2026-03-01T10:00:01Z"),
        (1772359200000, 1772359200.5),
    ],
)
def test_times_compare_as_moments_and_not_as_text(earlier, later):
    assert (latest([earlier, later]), latest([later, earlier])) == (1, 0)


def test_one_moment_in_two_zones_is_a_tie():
    times = ["2026-03-01T12:00:00+02:00", "2026-03-01T10:00:00Z"]
    assert latest(times) == latest(times[::-1]) == 1


@pytest.mark.parametrize(
    "times",
    [
        ("01/02/2026", "02/01/2026"),
        ("2026-03-01T10:00:00", "2026-03-01T11:00:00Z"),
        ("2026-03-01 10:00 CST", "2026-03-01T11:00:00Z"),
        ("yesterday", "2026-03-01"),
        ("10:30", "2026-03-01"),
        (None, "2026-03-01"),
    ],
)
def test_an_order_in_doubt_is_refused_naming_the_episode_and_the_value(dataset, times):
    with pytest.raises(InputError, match=f"episode 0: judged_at {times[0]!r}"):
        pools(dataset, *(judged(judged_at=time) for time in times))


def test_a_lone_judgment_needs_no_time(dataset):
    assert critical(dataset, judged(judged_at=None)) == between(30, 39)


SPANS = st.lists(st.tuples(st.integers(0, 30), st.integers(0, 30)).map(sorted), max_size=6)


@given(SPANS, SPANS)
def test_overlap_agrees_with_comparing_every_pair(windows, spans):
    expected = [any(a <= end and start <= b for a, b in spans) for start, end in windows]
    assert overlapping([w[0] for w in windows], [w[1] for w in windows], spans).tolist() == expected
