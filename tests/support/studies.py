"""Studies on the small synthesized batch."""

import pytest

from scoring.synth.sliders import Take
from scoring.synth.sweeps import write_clip


@pytest.fixture
def study(batch):
    """The 27 trials of one candidate, `strong`, on 1 s clips, with one personal link."""
    from listen.studies.create import create_study
    from listen.studies.options import Setup
    from tests.support.sweeps import RESEARCHER

    return create_study([batch], actor=RESEARCHER, names=["strong"], setup=Setup(seed=1))


@pytest.fixture(scope="session")
def pair_clips(tmp_path_factory):
    """`clean/1.wav` to `3.wav`, and the same names in `coded/`: 12 dB quieter, mono, 16 kHz and longer."""
    folder = tmp_path_factory.mktemp("pairs") / "codecs"
    for song in (1, 2, 3):
        write_clip(folder / "clean" / f"{song}.wav", Take(song, 1, 22050).audio, 22050)
        write_clip(folder / "coded" / f"{song}.wav", Take(song, 1.25, 16000).audio.mean(axis=1) / 4, 16000)
    rows = [f"codec,clean/{song}.wav,coded/{song}.wav,a" for song in (1, 2, 3)]
    (folder / "pairs.csv").write_text("\n".join(["condition,a,b,expected", *rows]))
    return folder
