import shutil

import pytest
import yaml

from scoring.synth.panels import Model, Size, write_panel

MODELS = {"first": Model(5, 4), "second": Model(6, 5)}
SMALL = Size(frames=1320, steps=4, dims=2)  # just enough critical frames for verdicts


@pytest.fixture(scope="session")
def _panel(tmp_path_factory):
    return write_panel(tmp_path_factory.mktemp("panel"), MODELS, SMALL).parent


@pytest.fixture
def panel(_panel, tmp_path):
    """The screen file of a small panel whose order holds. Free to change."""
    return shutil.copytree(_panel, tmp_path / "panel") / "screen.yaml"


def change_row(path, position, **fields):
    document = yaml.safe_load(path.read_text())
    document["rows"][position] |= fields
    path.write_text(yaml.safe_dump(document))
