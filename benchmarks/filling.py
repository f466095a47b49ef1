"""A lab's data after a busy year. Django must be set up before this is imported.

Two sweeps are really scored, and every study and answer goes through the product's own functions. The other
batches are copies of one batch's rows, under a few concepts.
"""

import io
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from random import Random

from django.db import transaction

from earwitness.jobs.submitting import confirm_later
from earwitness.jobs.worker import Worker
from earwitness.models import Job
from listen.comparison.adding import add_metrics
from listen.comparison.uploads import MetricFile
from listen.imports.entries import ImportOptions
from listen.imports.importing import import_answers
from listen.models import Presentation, Stimulus, Study
from listen.studies.options import Setup
from listen.studies.promotion import promote
from listen.studies.sliders import create_study
from scoring.actor import Actor
from scoring.batches.storing import score_and_store
from scoring.models import Batch, Candidate, Concept, Render
from scoring.screens import screen_batch
from scoring.synth import sliders
from scoring.synth.sweeps import CONCEPT, Recipe, write_sweep
from tests.support.listeners import listen

ACTOR = Actor("benchmark")
USUAL_CANDIDATES, MANY_CANDIDATES = 16, 200
SYSTEMS, ITEMS, RATINGS_A_LISTENER = 30, 200, 100
BRIEF = Recipe(duration=1, rate=16000, long_duration=2)
BATCHES_A_CONCEPT = 20  # but half of all batches belong to the first concept


@dataclass(frozen=True)
class Lab:
    usual: Batch  # 4 s stereo clips
    wide: Batch  # many candidates
    crowd: Study  # holds nine tenths of the answers
    rated: Study  # a MOS test of many systems, with as many ratings again

    @classmethod
    def stored(cls) -> Lab:
        return cls(
            *Batch.objects.order_by("pk")[:2],
            Study.objects.earliest("pk"),
            Study.objects.get(kind="imported"),
        )


def found(folder: Path) -> Lab:
    """One of everything."""
    usual = _score(folder / "usual", USUAL_CANDIDATES, Recipe(listen=(5,)))
    wide = _score(folder / "wide", MANY_CANDIDATES, BRIEF)
    crowd = create_study([usual], actor=ACTOR, setup=Setup(open=True, listeners=10_000, seed=0))
    listen(crowd, 0.8, listeners=5)
    listen(create_study([usual], actor=ACTOR), 0.8)  # whose counts pool with the crowd's
    values = "".join(f"{row.name},{row.pk % 5}\n" for row in crowd.conditions.all())
    add_metrics(
        crowd, files=[MetricFile(io.BytesIO(f"run,value\n{values}".encode()), "noise.csv")], actor=ACTOR
    )
    listen(promote(usual, actor=ACTOR).study, 0.9)
    promote(wide, actor=ACTOR)
    screen_batch(usual, actor=ACTOR)
    confirm_later(usual.candidates.get(name="shelf-0"), actor=ACTOR)
    Worker().drain()
    Job.objects.update(by_token=True)  # or the API would not show it
    return Lab(usual, wide, crowd, _rate(range(5)))


def grow(lab: Lab, *, batches: int, answers: int) -> None:
    """Each new batch is promoted. Nine in ten sentinels are heard, and one batch in ten has a study."""
    random = Random(0)
    others = [_copy_concept(lab.usual, number) for number in range(batches // 2 // BATCHES_A_CONCEPT)]
    turns = cycle(concept for other in others for concept in (other, lab.usual.concept))
    for number in range(Batch.objects.count(), batches):
        with transaction.atomic():
            batch = _copy_batch(lab.usual, next(turns), random)
            sentinel = promote(batch, actor=ACTOR)
            if number % 10:
                listen(sentinel.study, 0.85, seed=number)
            else:
                study = create_study([batch], actor=ACTOR, setup=Setup(listeners=5, seed=number))
                listen(study, 0.8, listeners=4, seed=number)
    missing = answers - Presentation.objects.exclude(session__listener__study=lab.rated).count()
    listen(lab.crowd, 0.8, listeners=max(0, -(-missing // lab.crowd.trial_count)), seed=1)
    _rate(range(answers // RATINGS_A_LISTENER), into=lab.rated)
    Stimulus.objects.filter(condition__study=lab.rated).update(clip=lab.usual.renders.first().clip)


def _rate(listeners: range, into: Study | None = None) -> Study:
    rows = ["listener,system,item,rating"]
    for listener in listeners:
        random = Random(listener)
        for _ in range(RATINGS_A_LISTENER):
            system = random.randrange(SYSTEMS)
            rating = min(5, max(1, round(random.gauss(1.5 + 3 * system / SYSTEMS, 1))))
            rows.append(f"{listener},system {system},item {random.randrange(ITEMS)},{rating}")
    table, options = io.BytesIO("\n".join(rows).encode()), ImportOptions(method="mos")
    return import_answers(table, file_name="mos.csv", options=options, into=into, actor=ACTOR).study


def _score(folder: Path, count: int, recipe: Recipe) -> Batch:
    """Sliders from a strong one down to one that is slightly reversed. The first is confirmable."""
    shelves = {f"shelf-{number}": sliders.honest(6 - 7 * number / count) for number in range(count)}
    concept = CONCEPT | {"name": folder.name}
    sweep = write_sweep(folder, shelves, recipe, confirmable=["shelf-0"], floors=["shelf-1"], concept=concept)
    return score_and_store(sweep, actor=ACTOR)


def _copy_concept(batch: Batch, number: int) -> Concept:
    concept = Concept.objects.create(name=f"concept {number}", approved_captions={})
    concept.revisions.create(number=1, measurement=batch.revision.measurement, researcher=ACTOR.name)
    return concept


def _copy_batch(source: Batch, concept: Concept, random: Random) -> Batch:
    batch = Batch.objects.get(pk=source.pk)
    batch.pk, batch.concept, batch.revision = None, concept, concept.revisions.get()
    batch.fingerprint = random.randbytes(32).hex()
    batch.save()
    candidates = {row.pk: row for row in Candidate.objects.filter(batch=source)}
    luck = random.uniform(0.9, 1.1)
    for candidate in candidates.values():
        candidate.pk, candidate.batch, candidate.score = None, batch, candidate.score * luck
    Candidate.objects.bulk_create(candidates.values())
    renders = list(Render.objects.filter(batch=source))
    for render in renders:
        render.pk, render.batch, render.candidate = None, batch, candidates.get(render.candidate_id)
    Render.objects.bulk_create(renders)
    return batch
