import json
import threading
from concurrent.futures import ThreadPoolExecutor
from io import StringIO

import numpy as np
import pyloudnorm
import soundfile
from django.core.management import call_command
from django.db import connection

from scoring.batches.storing import score_and_store
from scoring.synth.sweeps import write_sweep
from tests.support.sweeps import QUICK, RESEARCHER


def run(*arguments):
    call_command(*map(str, arguments), stdout=(out := StringIO()))
    return out.getvalue()


def run_json(*arguments):
    return json.loads(run(*arguments, "--json"))


def scored(folder, sliders, recipe=QUICK, *, actor=RESEARCHER, **keys):
    return score_and_store(write_sweep(folder, sliders, recipe, **keys), actor=actor)


def gains(trials):
    return set(trials.values_list("stimuli__gain", flat=True))


def heard_lufs(stimulus):
    samples, rate = soundfile.read(stimulus.clip.path, frames=stimulus.frames, always_2d=True)
    return pyloudnorm.Meter(rate).integrated_loudness(
        np.broadcast_to(samples, (len(samples), 2)) * stimulus.gain
    )


def at_once(action, threads):
    """Each thread's result. `action` takes a barrier, to wait at where the race is."""
    barrier = threading.Barrier(threads, timeout=60)

    def attempt(_):
        try:
            return action(barrier)
        finally:
            connection.close()

    with ThreadPoolExecutor(threads) as pool:
        return list(pool.map(attempt, range(threads)))
