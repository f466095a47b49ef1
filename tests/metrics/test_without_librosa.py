"""An installation with no librosa, as on an Intel Mac."""

import os
import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path

from tests.audio.clips import notes, write

SCRIPT = """
from pathlib import Path
from scoring.inputs.errors import InputError
from scoring.metrics import Waveform
from scoring.metrics.registry import find_metric

for name in "spectrum", "timbre", "pace", "logmel", "pitch":
    try:
        print(len(find_metric(name).evaluate(*[Waveform(Path("song.wav"))] * 2)))
    except InputError as error:
        print(error)
"""


def test_every_measure_but_pitch_works_and_pitch_says_what_to_do(tmp_path):
    write(tmp_path / "song.wav", notes())
    installed = Path(distribution("librosa").locate_file(""))
    for entry in installed.iterdir():
        if not entry.name.startswith(("librosa", "numba", "llvmlite")):
            (tmp_path / entry.name).symlink_to(entry)
    variables = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}

    # With -S it sees no site-packages, and finds the other libraries in its folder.
    printed = subprocess.check_output([sys.executable, "-Sc", SCRIPT], cwd=tmp_path, env=variables, text=True)

    *lengths, refusal = printed.splitlines()
    assert lengths == ["7", "20", "1", "1"]
    assert refusal.startswith("pitch needs librosa, which is not installed.")
    assert "Intel Mac" in refusal
    assert "CSV" in refusal
