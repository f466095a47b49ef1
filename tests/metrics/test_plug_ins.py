"""Metrics that other packages add, and what happens when one misbehaves."""

import ctypes
import multiprocessing
import re
import subprocess
import sys
import time
import tomllib
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from scoring.clips.values import compute_values
from scoring.inputs.errors import InputError
from scoring.metrics import Metric, MetricError
from scoring.metrics.computing import compute_metrics
from scoring.metrics.registry import find_metric, metric_names
from tests.audio.clips import notes, outcome, write
from tests.support.store import store_clip

MANUAL = (Path(__file__).parents[2] / "docs/plugins.md").read_text()
FILES = dict(re.findall(r"`(\S+)`:\n\n```\w+\n(.*?)```", MANUAL, re.DOTALL))
TIME = np.arange(22050) / 22050
TWO_TONES = 0.1 * np.sin(2 * np.pi * 100 * TIME) + 0.2 * np.sin(2 * np.pi * 900 * TIME)  # a fifth is bass


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Lays out the manual's plug-in as an installer would."""

    def lay_out(version="1.0", code=FILES["bass_metric.py"], package="bass_metric"):
        points = tomllib.loads(FILES["pyproject.toml"])["project"]["entry-points"]
        record = tmp_path / f"{package}.dist-info"
        record.mkdir(exist_ok=True)
        (record / "METADATA").write_text(f"Name: {package}\nVersion: {version}\n")
        (record / "entry_points.txt").write_text(
            "".join(f"[{group}]\nbass = {names['bass']}\n" for group, names in points.items())
        )
        (tmp_path / "bass_metric.py").write_text(code)
        monkeypatch.syspath_prepend(tmp_path)
        forget()

    def forget():
        sys.modules.pop("bass_metric", None)
        find_metric.cache_clear()

    yield lay_out
    forget()


def test_the_manuals_plug_in_measures_and_a_new_version_measures_again(install, tmp_path):
    path = write(tmp_path / "clip.wav", TWO_TONES)
    install()
    assert "bass" in metric_names()
    assert outcome(path, metrics=(find_metric("bass"),)).values == {"bass": pytest.approx([0.2], abs=0.01)}

    doubled = FILES["bass_metric.py"].replace("return ", "return 2 * ")
    for version, expected in ("1.0", 0.2), ("1.1", 0.4):
        install(version, doubled)
        assert outcome(path, metrics=(find_metric("bass"),)).values["bass"] == pytest.approx(
            [expected], abs=0.02
        )


@pytest.mark.services
def test_the_manuals_plug_in_installs_with_pip_and_runs_as_the_manual_shows(tmp_path, monkeypatch):
    (tmp_path / "bass-metric").mkdir()
    for name, text in FILES.items():
        (tmp_path / "bass-metric" / name).write_text(text)
    write(tmp_path / "song.wav", TWO_TONES)
    monkeypatch.chdir(tmp_path)
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--target", "site", "./bass-metric"], check=True
    )
    script = (
        "import sys; sys.path.append('site')\n" + re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)[-1]
    )

    printed = subprocess.check_output([sys.executable, "-c", script], text=True)

    assert float(printed.strip("(,)\n")) == pytest.approx(0.2, abs=0.01)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("import a_missing_model", "cannot be loaded: ModuleNotFoundError"),
        ("METRIC = len", "bass_metric:METRIC, which is not a Metric"),
        (
            "from scoring.metrics import Metric\nMETRIC = Metric('bass', len, direction='up')",
            "direction is 'up'",
        ),
        (
            "from scoring.metrics import Metric\nMETRIC = Metric('bass', len, packages=('absent',))",
            "needs absent",
        ),
    ],
)
def test_a_broken_plug_in_is_named_and_spoils_no_other_metric(install, code, cause):
    install(code=code)

    with pytest.raises(InputError, match=cause):
        find_metric("bass")
    assert {"bass", "timbre"} <= set(metric_names())


def test_two_plug_ins_of_one_name_are_refused(install):
    install()
    install(package="rival")

    with pytest.raises(InputError, match="each have a metric named 'bass'"):
        find_metric("bass")


@pytest.mark.parametrize("name", ["timber", "os:system", "../registry", "__init__"])
def test_only_what_is_installed_can_be_named(name):
    with pytest.raises(InputError, match=r"No metric named .* timbre"):
        find_metric(name)


def test_whatever_goes_wrong_on_a_clip_costs_that_value_alone(tmp_path):
    def refuse():
        raise MetricError("has no speech in it.")

    mishaps = [
        (lambda: ctypes.string_at(0), "has no value, because moody crashed."),
        (lambda: sys.exit(0), "has no value, because moody crashed."),
        (lambda: ctypes.PyDLL(None).pause(), "has no value, because moody was stopped after 1 s."),
        (lambda: {}["x"], "has no value, because moody raised KeyError: 'x'"),
        (refuse, "has no speech in it."),
        (lambda: np.inf, "has no value, because moody gave an infinite one."),
        (lambda: None, "has no value, because moody gave no number (NaN)."),
        (lambda: print("chatter", flush=True) or [1, 2], (1, 2)),
    ]
    moody = Metric("moody", lambda clip: mishaps[round(clip.seconds) - 1][0](), time_limit=1)
    paths = [write(tmp_path / f"{n}.wav", np.zeros(8000 * (n + 1)), 8000) for n in range(len(mishaps))]

    values = compute_metrics(
        [moody, Metric("rate", lambda clip: clip.rate)], [(path, None) for path in paths]
    )

    assert [values["moody", path, None] for path in paths] == [expected for _, expected in mishaps]
    assert {values["rate", path, None] for path in paths} == {(8000,)}


def test_stored_clips_get_their_values_once_for_each_reference_and_version(db, settings, tmp_path):
    settings.CACHE_ROOT = tmp_path / "cache"
    one, two = (store_clip(write(tmp_path / f"{n}.wav", notes(seconds=n))) for n in (1, 2))
    ratio = Metric("ratio", lambda clip, other: clip.seconds / other.seconds, needs_reference=True)
    pairs = [(one, two), (one, one), (two, None)]

    first = compute_values([ratio], pairs)

    assert list(first.values()) == [(0.5,), (1,), "has no reference, and ratio needs one."]
    changed = replace(ratio, compute=lambda clip, other: 7)
    assert compute_values([changed], pairs) == first
    assert list(compute_values([replace(changed, version=2)], pairs[:1]).values()) == [(7,)]


def test_a_metric_that_holds_a_lock_leaves_no_warning(tmp_path, capfd):
    def locking(clip):  # as numba and torch do
        sys.held = multiprocessing.Lock()
        return 1

    path = write(tmp_path / "clip.wav", notes())

    assert compute_metrics([Metric("locking", locking)], [(path, None)]) == {("locking", path, None): (1,)}
    time.sleep(0.3)  # the warning would come from a process that outlives the metric's
    assert capfd.readouterr().err == ""


def test_a_vector_of_another_length_than_the_rest_is_no_value(tmp_path):
    paths = [write(tmp_path / f"{n}.wav", notes(n, seconds=seconds)) for n, seconds in enumerate([1, 2, 1])]
    each_second = Metric("uneven", lambda clip: [0] * round(clip.seconds))

    values = compute_metrics([each_second], [(path, None) for path in paths])

    assert list(values.values()) == [(0,), "has 2 numbers from uneven, where other clips have 1.", (0,)]
