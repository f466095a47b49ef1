"""A sweep that a test may change, and ways to change it."""

import shutil

import pytest
import soundfile
import yaml

from scoring.actor import Actor
from scoring.synth import sliders
from scoring.synth.sweeps import Recipe, write_clip, write_sweep

TOKEN = Actor("optimizer", is_token=True)
TINY = Recipe(duration=1, rate=22050, scales=(-1, 0, 1), long_duration=3)
PLUS, MINUS, ZERO = "slider_Glossy_plus1.wav", "slider_Dusty_minus1.wav", "slider_zero.wav"


class Renders:
    def __init__(self, folder):
        self.folder = folder
        self.file = folder / "sweep.yaml"

    def __truediv__(self, name):
        return self.folder / name

    def set(self, **keys):
        """Replace keys of the sweep file. A mapping is merged into the one that is there."""
        document = yaml.safe_load(self.file.read_text())
        for key, value in keys.items():
            document[key] = document.get(key, {}) | value if isinstance(value, dict) else value
        self.file.write_text(yaml.safe_dump(document))
        return self.file

    def change(self, name, how):
        audio, rate = soundfile.read(self / name)
        write_clip(self / name, how(audio), rate)

    def copy(self, source, target):
        if (self / source).is_dir():
            shutil.copytree(self / source, self / target, dirs_exist_ok=True)
        else:
            shutil.copy(self / source, self / target)

    def remove(self, pattern):
        paths = list(self.folder.glob(pattern))
        assert paths
        for path in paths:
            shutil.rmtree(path) if path.is_dir() else path.unlink()

    def rename(self, variant, name):
        for path in self.folder.glob(f"*{variant}-*"):
            path.rename(path.with_name(path.name.replace(variant, name)))
        self.file.write_text(self.file.read_text().replace(variant, name))


@pytest.fixture(scope="session")
def pristine_renders(tmp_path_factory):
    variants = {"steady": sliders.honest(5), "strong": sliders.honest(6)}
    return write_sweep(
        tmp_path_factory.mktemp("renders") / "tiny", variants, TINY, confirmable=["strong"]
    ).parent


@pytest.fixture
def renders(pristine_renders, tmp_path):
    """Two passing variants: `steady`, the baseline, and `strong`, which has what `confirm` needs."""
    return Renders(shutil.copytree(pristine_renders, tmp_path / "upload" / "tiny"))


def by_name(result):
    return {candidate.name: candidate for candidate in result.candidates}


def states(candidate):
    return {gate.name: gate.state for gate in candidate.gates}
