"""The demo's renders for a survey, named as a paper's demo page might name them, with no sweep file."""

from pathlib import Path

from scoring.contract.survey.settings import SurveySettings
from scoring.synth.sliders import Take, drifting
from scoring.synth.sweeps import write_clip

SONGS, SECONDS, RATE = range(1, 6), 3, 32000
SETTINGS = SurveySettings(
    pattern="song_{seed}/{variant}/alpha_{scale}.flac", name="steering-methods", plus="Glossy", minus="Dusty"
)
# Each method's slider and scales. The last would win on its ends alone, but loses the song soonest.
METHODS = {
    "keeps-the-song": (drifting(decibels=3, drift=0.2), (1, 2, 3)),
    "same-on-another-scale": (drifting(decibels=0.55, drift=0.04), (5, 10, 16)),
    "barely-moves": (drifting(decibels=0.5, drift=0.05), (1, 2, 3)),
    "loses-the-song": (drifting(decibels=4, drift=0.7), (0.5, 1, 3)),
}


def write_renders(folder: Path) -> Path:
    for song in SONGS:
        take, songs_folder = Take(song, SECONDS, RATE), folder / f"song_{song:02}"
        write_clip(songs_folder / "alpha_0.flac", take.audio, RATE)
        for name, (slider, sizes) in METHODS.items():
            for scale in (sign * size for size in sizes for sign in (-1, 1)):
                write_clip(songs_folder / name / f"alpha_{scale:+g}.flac", slider(take, scale), RATE)
    return folder
