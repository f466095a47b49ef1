"""Studies on the small synthesized batch, and clips for studies of pairs and of systems."""

import pytest
import soundfile

from scoring.synth.sliders import Take
from scoring.synth.sweeps import write_clip


@pytest.fixture
def study(batch):
    """The 27 trials of one candidate, `strong`, on 1 s clips, with one personal link."""
    from listen.studies.options import Setup
    from listen.studies.sliders import create_study
    from tests.support.sweeps import RESEARCHER

    return create_study([batch], actor=RESEARCHER, names=["strong"], setup=Setup(seed=1))


@pytest.fixture
def short_plans(monkeypatch):
    """A plan's table leaves out the panels whose power takes a simulation."""
    monkeypatch.setattr("listen.studies.plan.LISTENERS", (1, 3))
    monkeypatch.setattr("listen.studies.plan.ACCURACIES", ())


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


QUALITY = {"clean": 1, "hissy": 0.7, "noisy": 0.3}  # of `system_clips`, for simulated listeners


@pytest.fixture(scope="session")
def system_clips(tmp_path_factory):
    """Three systems, each with the items `1` to `4`, of 0.5 s. `noisy` is 12 dB quieter, and FLAC."""
    folder = tmp_path_factory.mktemp("systems") / "codecs"
    for song in range(1, 5):
        take = Take(song, 0.5, 22050)
        write_clip(folder / "clean" / f"{song}.wav", take.audio, take.rate)
        write_clip(folder / "hissy" / f"{song}.wav", take.audio + take.noise(4000, 9000) / 20, take.rate)
        (folder / "noisy").mkdir(exist_ok=True)
        soundfile.write(
            folder / "noisy" / f"{song}.flac", (take.audio + take.noise(100, 9000) / 2) / 4, take.rate
        )
    return folder


def system_study(folder, method, *, simulated=False, **options):
    """A stored study of the systems in a folder, such as `system_clips`, whose reference is `clean`."""
    from listen.design.system_files import find_systems
    from listen.studies.options import SystemSetup
    from listen.studies.systems import proposed_systems
    from tests.support.sweeps import RESEARCHER

    setup = SystemSetup(**{"method": method, "reference": "clean", "seed": 1} | options)
    with proposed_systems(find_systems([folder]), setup) as proposal:
        return proposal.store(RESEARCHER, simulated=simulated)
