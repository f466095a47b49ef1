"""Stored screens. The registration is committed first, and only then is any number read."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.dispatch import receiver
from django.tasks import TaskResult, TaskResultStatus, task
from django.tasks.signals import task_finished
from django.utils import timezone

from scoring.actor import Actor
from scoring.deletions import unless_deleted
from scoring.inputs.errors import InputError
from scoring.models import Batch, Clip, Screen
from scoring.repool.labels import Labels
from scoring.repool.registration import Registration
from scoring.repool.results import ScreenResult
from scoring.webhook import notify
lazy from scoring.repool.audio import critical_frames, repool_audio
lazy from scoring.repool.dumps import DumpScreen
lazy from scoring.repool.panel import Pool
lazy from scoring.repool.sweeps import Clips, register_sweep

CRASHED = "It stopped on an error, which the log shows. Run it again."


def screen_file(path: Path, *, actor: Actor, run: bool = True) -> Screen:
    dumps = DumpScreen(path)
    screen = _register(dumps.registration, actor)
    return _run(screen, dumps.run) if run else screen


@unless_deleted
def screen_batch(batch: Batch, *, actor: Actor, labels: Labels | None = None, run: bool = True) -> Screen:
    screen = _register(_batch_registration(batch, labels), actor, batch)
    return _run_batch(screen) if run else screen


def queue(screen: Screen) -> None:
    """Have a worker run a batch's screen."""
    if not screen.outcome:
        Screen.objects.filter(pk=screen.pk).update(problem="")
        run_batch_screen.enqueue(screen.pk)


def batch_pool(screen: Screen) -> Pool:
    return critical_frames(screen.registration, _stored_clip)


@task()
def run_batch_screen(screen_id: int) -> None:
    with suppress(InputError):  # the screen's page shows it
        _run_batch(Screen.objects.get(pk=screen_id))


@receiver(task_finished)
def _note_failure(task_result: TaskResult[Any, Any], **_: object) -> None:
    """A job that keeps killing its worker is given up on, and never reaches its own error handling."""
    is_screen = task_result.task.module_path == run_batch_screen.module_path
    if is_screen and task_result.status == TaskResultStatus.FAILED:
        Screen.objects.filter(pk=task_result.args[0], outcome="").update(problem=CRASHED)


def describe(screen: Screen) -> dict[str, Any]:
    """What `earwitness repool --json` prints."""
    registration = {
        "hash": screen.hash,
        "time": screen.registered.isoformat(),
        "rule": screen.registration_json["rule"],
    }
    about = {"screen": screen.pk, "name": screen.name, "batch": screen.batch_id, "registration": registration}
    return about | (screen.result_json or {"outcome": None})


def brief_screens() -> QuerySet[Screen]:
    """Newest first, without the large fields."""
    return Screen.objects.defer("registration_json", "result_json").order_by("-pk")


def leaderboard_screen(batch: Batch) -> Screen | None:
    """The batch's latest screen that has an outcome for the order that its leaderboard shows."""
    screens = brief_screens().filter(batch=batch, registration_json__inputs__order="leaderboard")
    return screens.exclude(outcome="").first()


def standing_reorders() -> QuerySet[Screen]:
    """Screens that found a reorder, unless a later one of that name gave verdicts, or their batch is gone."""
    later = Screen.objects.filter(
        name=OuterRef("name"), pk__gt=OuterRef("pk"), outcome__in=["holds", "reorder", "inconclusive"]
    )
    return brief_screens().filter(~Exists(later), outcome="reorder").exclude(source="audio", batch=None)


def _batch_registration(batch: Batch, labels: Labels | None) -> Registration:
    renders = batch.renders.filter(kind="ladder", seed__in=batch.spec.seeds.compare)
    clips: Clips = {
        (name, seed, scale): clip
        for name, seed, scale, clip in renders.values_list("candidate__name", "seed", "scale", "clip_id")
    }
    seconds = max((clip.seconds for clip in Clip.objects.filter(renders__in=renders)), default=0)
    name = f"{batch.name[:170]} (batch {batch.pk})"
    return register_sweep(name, batch.spec, batch.result, clips, labels, seconds=seconds)


def _run_batch(screen: Screen) -> Screen:
    if screen.outcome:  # its clips are registered by hash, so nothing can have changed
        return screen
    return _run(screen, lambda: repool_audio(screen.registration, _stored_clip))


def _stored_clip(digest: str) -> Path:
    return Clip(hash=digest).path


def _register(registration: Registration, actor: Actor, batch: Batch | None = None) -> Screen:
    """The latest run of this registration, which is stored now if it is new."""
    digest = registration.hash
    fields = {
        "name": registration.name,
        "source": registration.source,
        "batch": batch,
        "registration_json": asdict(registration),
        "registered_by": actor.name,
    }
    # Durable: inside a caller's transaction, an unwelcome result could take its registration back with it.
    with transaction.atomic(durable=True):
        Screen.objects.get_or_create(hash=digest, run=1, defaults=fields)
    return Screen.objects.filter(hash=digest).latest("run")


def _run(screen: Screen, compute: Callable[[], ScreenResult]) -> Screen:
    try:
        result = compute()
    except BaseException as error:  # Ctrl-C too, or the screen would seem to be running for ever
        problem = str(error).replace("\0", "") if isinstance(error, InputError) else CRASHED
        Screen.objects.filter(pk=screen.pk, outcome="").update(problem=problem)
        raise
    return _record(screen, result)


@transaction.atomic
def _record(screen: Screen, result: ScreenResult) -> Screen:
    # Locking the first run makes two processes that finish together take turns.
    Screen.objects.select_for_update().get(hash=screen.hash, run=1)
    screen = Screen.objects.filter(hash=screen.hash).latest("run")
    data = asdict(result)
    if screen.result_json == data:
        return screen
    if screen.outcome:  # the data changed under the registration, and the earlier result stays on show
        screen.pk, screen.run, screen._state.adding = None, screen.run + 1, True
    screen.outcome, screen.summary, screen.result_json = result.outcome, result.summary, data
    screen.problem, screen.finished = "", timezone.now()
    screen.save()
    if result.outcome == "reorder":
        notify("reorder", f"{screen.name}: {result.summary}", screen.get_absolute_url())
    return screen
