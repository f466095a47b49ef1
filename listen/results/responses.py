"""The responses of a study's counted sessions, as arrays."""

from datetime import datetime
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from django.db.models.functions import Coalesce

from listen.models import Response
from listen.stats.two_way import Floats, Integers


class Responses(NamedTuple):
    """Ids and values, with a place in each array for every response."""

    listeners: Integers
    trials: Integers
    stimuli: Integers  # 0 for a pick
    values: Floats


def places(ids: Integers, among: Any) -> tuple[Integers, Any]:
    """Where each id stands among these sorted ones, for those that are there, and a mask of those."""
    known = np.isin(ids, among)
    return np.searchsorted(among, ids[known]), known


# A finished session never changes, and a page, its charts and its downloads all read the same ones.
# `created` tells apart two studies that had one id, as after a restore.
@lru_cache(maxsize=4)
def read(study: int, created: datetime, wanted: tuple[tuple[int, int], ...]) -> Responses:
    """`wanted` has finished sessions, each with its listener."""
    sessions, listeners = np.array(sorted(wanted), dtype=np.int64).reshape(-1, 2).T
    rows = Response.objects.filter(presentation__session__listener__study=study).values_list(
        "presentation__session", "presentation__trial", Coalesce("stimulus", 0), "value"
    )
    *ids, values = np.fromiter(chain.from_iterable(rows.iterator()), float).reshape(-1, 4).T
    owners, trials, stimuli = np.array(ids, dtype=np.int64)
    owner, kept = places(owners, sessions)
    return Responses(listeners[owner], trials[kept], stimuli[kept], values[kept])
