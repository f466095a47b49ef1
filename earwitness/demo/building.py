"""Filling the demo's data folder, through the same functions that the pages and commands call."""

import io
import math
from collections.abc import Callable
from pathlib import Path
from random import Random

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import call_command

from earwitness.accounts import researchers
from earwitness.demo import surveys, sweeps, systems
from listen.comparison.adding import add_metrics
from listen.comparison.uploads import MetricFile
from listen.design.system_files import find_systems
from listen.models import Listener, Study, Trial
from listen.sessions.simulation import simulate
from listen.studies.manage import add_listener
from listen.studies.options import Setup, SystemSetup
from listen.studies.promotion import promote
from listen.studies.sliders import create_study
from listen.studies.systems import proposed_systems
from scoring.actor import Actor
from scoring.batches.confirming import confirm
from scoring.batches.storing import score_and_store
from scoring.batches.surveys import survey_and_store
from scoring.models import Batch
from scoring.screens import screen_batch, screen_file
from scoring.synth.panels import write_demo_panel

DEMO = Actor("demo")
SIMULATED_LISTENERS = 5
SIMULATED_RATERS = 15
SOUND_SENTINELS = 3
THRESHOLD_DB = 2.5  # the treble change that a simulated listener gets right about 80% of the time


def build_once(say: Callable[[str], object]) -> None:
    finished, renders = settings.HOME / "built", settings.HOME / "renders"
    if finished.exists():
        return
    call_command("flush", interactive=False, verbosity=0)  # whatever an interrupted first run left
    say("Rendering and scoring a sweep of honest and cheating sliders...")
    first = score_and_store(sweeps.write_first(renders), actor=DEMO)
    for candidate in first.candidates.filter(name__in=sweeps.CONFIRMED):
        confirm(candidate, actor=DEMO)
    create_study([first], actor=DEMO)
    promote(first, actor=DEMO)
    say("Rendering and scoring a second sweep, for simulated listeners...")
    second = sweeps.write_second(renders)
    _answer_by_simulation(score_and_store(second, actor=DEMO))
    score_and_store(sweeps.write_reworded(second), actor=Actor("demo optimizer", is_token=True))
    say("Surveying some renders that have no sweep file...")
    survey_and_store(surveys.write_renders(renders / "steering-methods"), surveys.SETTINGS, actor=DEMO)
    say("Making a MUSHRA study of synthesized systems...")
    _compare_systems(systems.write_systems(renders / "codecs"))
    say("Screening two leaderboards on their critical frames...")
    screen_batch(first, actor=DEMO)
    screen_file(write_demo_panel(renders / "robot-policies"), actor=DEMO)
    finished.touch()


def new_password() -> str:
    user, _ = User.objects.get_or_create(username=DEMO.name)
    return researchers.reset_password(user)


def simulated_study(kind: str) -> Study | None:
    return Study.objects.filter(kind=kind, simulated=True).order_by("pk").first()


def waiting_listener(kind: str) -> Listener | None:
    """Of the first study that is open to people: one who has not finished, or else a new one."""
    study = Study.objects.filter(kind=kind, simulated=False, closed=None).order_by("pk").first()
    if study is None:
        return None
    return study.listeners.exclude(sessions__finished__isnull=False).first() or add_listener(study)


def _answer_by_simulation(batch: Batch) -> None:
    setup = Setup(listeners=SIMULATED_LISTENERS, seed=1)
    study = create_study([batch], actor=DEMO, names=list(sweeps.TREBLE), simulated=True, setup=setup)
    simulate(study, SIMULATED_LISTENERS, _accuracy)
    random = Random(0)
    noise = "run,value\n" + "".join(f"{name},{random.random()}\n" for name in sweeps.TREBLE)
    add_metrics(study, files=[MetricFile(io.BytesIO(noise.encode()), "random numbers.csv")], actor=DEMO)
    for place, candidate in enumerate(batch.candidates.promotable().order_by("rank")):
        sentinel = promote(batch, actor=DEMO, names=[candidate.name], simulated=True)
        # The later sentinels go wrong, so that there is an alarm to read and clear.
        simulate(sentinel.study, 1, _accuracy if place < SOUND_SENTINELS else lambda _: 0.3, seed=place)


def _compare_systems(folder: Path) -> None:
    """One study that simulated listeners have answered, and its twin for people."""
    for listeners, simulated in ((1, False), (SIMULATED_RATERS, True)):
        setup = SystemSetup(method="mushra", reference=systems.REFERENCE, listeners=listeners, seed=1)
        with proposed_systems(find_systems([folder]), setup) as proposal:
            study = proposal.store(DEMO, simulated=simulated)
    simulate(study, SIMULATED_RATERS, systems.QUALITY)


def _accuracy(trial: Trial) -> float:
    name = trial.condition.name if trial.condition else ""
    return 0.97 - 0.47 * math.exp(-((sweeps.TREBLE.get(name, 0) / THRESHOLD_DB) ** 2))
