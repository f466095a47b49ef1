import subprocess
import sys
import zipfile

import numpy as np
import pytest

from scoring.inputs.errors import InputError
from scoring.repool import npz
from scoring.repool.dumps import DumpScreen, repool_file
from scoring.synth.panels import change_dump, critical_frames
from tests.repool.conftest import SMALL, change_row


def dumps(panel):
    return panel.with_name("first.npz"), panel.with_name("second.npz")


def test_the_numbers_are_those_of_a_plain_reading(panel):
    for path in dumps(panel):
        with change_dump(path) as arrays:
            arrays["truth"][::7, 1, 0] = np.nan  # takes the whole step out
            arrays["truth"][::11, 0, 1] = np.inf
            arrays["valid"][3] = False
    cells = arrays["valid"] & np.isfinite(arrays["truth"]).all(axis=2) & arrays["core"][:, None]
    errors = np.abs(arrays["pred:second"].astype(float) - arrays["truth"])
    is_critical = critical_frames(arrays["frame_index"], SMALL.steps)

    result = repool_file(panel)
    row = result.rows[1]
    assert row.overall == pytest.approx(errors[cells].mean(), abs=1e-12)
    assert row.critical == pytest.approx(errors[cells & is_critical[:, None]].mean(), abs=1e-12)
    assert row.complement == pytest.approx(errors[cells & ~is_critical[:, None]].mean(), abs=1e-12)
    assert row.first_step["critical"] == pytest.approx(errors[cells[:, 0] & is_critical, 0].mean(), abs=1e-12)
    assert (result.frames, result.critical_frames) == (880, (is_critical & arrays["core"]).sum())


def test_it_runs_without_django(panel):
    code = (
        "import sys, scoring.repool.audio; from scoring.repool.dumps import repool_file;"
        "print(repool_file(sys.argv[1]).outcome, 'django' in sys.modules, 'librosa' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", code, panel], capture_output=True, text=True)
    assert done.stdout == "holds False False\n", done.stderr


def test_how_a_dump_was_saved_changes_nothing(panel):
    expected = repool_file(panel)
    with change_dump(dumps(panel)[0]) as arrays:
        del arrays["episode_index"], arrays["frame_index"]
        arrays["truth"] = np.asfortranarray(arrays["truth"].astype(">f8"))
        arrays["valid"], arrays["core"] = arrays["valid"].astype(np.float32), arrays["core"].astype(np.uint8)
        arrays["repo_id"] = arrays["repo_id"].astype("S")
        arrays["unused"] = np.array([{}])
    np.savez_compressed(dumps(panel)[0], **arrays)
    assert repool_file(panel) == expected


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("truth", 1e6),
        ("truth", np.nan),
        ("valid", False),
        ("core", False),
        ("index", -1),
        ("repo_id", "lab/x"),
        ("episode_index", 3),
        ("frame_index", 999),
    ],
)
def test_mismatched_dumps_are_refused(panel, key, value):
    with change_dump(dumps(panel)[1]) as arrays:
        arrays[key][4] = value
    with pytest.raises(InputError, match=f"first.npz and second.npz differ in '{key}', first at position 4"):
        repool_file(panel)


def test_nan_in_truth_equals_nan(panel):
    for path, kind in zip(dumps(panel), (np.float32, np.float64), strict=True):
        with change_dump(path) as arrays:
            arrays["truth"] = arrays["truth"].astype(kind)
            arrays["truth"][2] = np.nan  # not a core frame
    assert repool_file(panel).outcome == "holds"


@pytest.mark.parametrize("value", [np.nan, -np.inf])
def test_nan_in_a_prediction_is_a_clear_error(panel, value):
    with change_dump(dumps(panel)[1]) as arrays:
        arrays["pred:second"][6, 0, 1] = value
    with pytest.raises(InputError, match=r"second.npz: 'pred:second' .* NaN or infinite .* position 6"):
        repool_file(panel)


def test_nan_in_a_cell_that_does_not_count_is_harmless(panel):
    expected = repool_file(panel)
    with change_dump(dumps(panel)[1]) as arrays:
        arrays["pred:second"][~(arrays["valid"] & arrays["core"][:, None])] = np.nan
    assert repool_file(panel) == expected


@pytest.mark.parametrize(
    ("key", "change", "message"),
    [
        ("core", None, "no array 'core'"),
        ("frame_index", None, "No dump has 'frame_index'"),
        ("valid", lambda array: array[:, :2], r"'valid' has shape \(1320, 2\)"),
        ("truth", lambda array: array[:, 0], r"needs \(frames, steps, dims\)"),
        ("truth", lambda array: array.astype(str), "Save it as numbers"),
        ("repo_id", lambda array: array.astype(object), "only pickle can read"),
        ("repo_id", lambda array: np.full(len(array), 2**21, "u4").view("U1"), "'repo_id' is not text"),
        ("truth", lambda array: np.zeros((1, 1001, 1000), "i1"), "the limit is 2,000,000 frames"),
        ("core", lambda array: array * 2, "only true and false"),
        ("core", np.zeros_like, "marks no frame"),
        ("valid", np.zeros_like, "no valid cell"),
        ("frame_index", lambda array: array + 0.5, "whole numbers"),
    ],
)
def test_an_unusable_array_is_named(panel, key, change, message):
    for path in dumps(panel):
        with change_dump(path) as arrays:
            array = arrays.pop(key)
            if change:
                arrays[key] = change(array)
    with pytest.raises(InputError, match=message):
        repool_file(panel)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"key": "pred:secnd"}, "Did you mean 'pred:second'"),
        ({"key": None}, r"rows\[2\]: give both"),
        ({"dump": "gone.npz"}, "gone.npz: there is no file"),
        ({"dump": "screen.yaml"}, "not a whole npz file"),
        ({"name": "first"}, "stands twice"),
        ({"role": "winner"}, r"rows\[2\].role"),
        ({"published": ".nan"}, r"rows\[2\].published"),
        ({"publshed": 1}, "Did you mean 'published'"),
    ],
)
def test_a_wrong_row_is_refused_before_any_value_is_read(panel, fields, message):
    change_row(panel, 1, **fields)
    with pytest.raises(InputError, match=message):
        DumpScreen(panel)


def test_a_missing_datasets_folder_is_refused(panel):
    panel.with_name("datasets").rename(panel.with_name("data"))
    with pytest.raises(InputError, match="datasets: there is no folder"):
        DumpScreen(panel)


@pytest.mark.parametrize(
    ("shape", "message"), [((10**9, 50, 6), "the limit for one array"), ((1000, 50, 6), "as its header says")]
)
def test_a_small_file_that_claims_a_huge_array_is_refused_unread(tmp_path, shape, message):
    with zipfile.ZipFile(tmp_path / "a.npz", "w") as archive, archive.open("truth.npy", "w") as file:
        np.lib.format.write_array_header_1_0(file, {"descr": "<f8", "fortran_order": False, "shape": shape})
    with pytest.raises(InputError, match=message):
        npz.Npz(tmp_path / "a.npz", name="a.npz").header("truth")


def test_a_damaged_dump_is_refused(panel):
    data = bytearray(dumps(panel)[0].read_bytes())
    data[20_000] ^= 1
    dumps(panel)[0].write_bytes(data)
    with pytest.raises(InputError, match=r"first\.npz is not a whole npz file"):
        repool_file(panel)
