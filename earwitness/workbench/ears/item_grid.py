"""The grid of system by item, a page of items at a time, in which a cell plays its clip."""

from typing import NamedTuple

import numpy as np
from django.core.paginator import Page, Paginator
from django.urls import reverse

from listen.methods.method import Rating
from listen.results import wording
from listen.results.systems import SystemClip, SystemResults, system_clips
from listen.stats.two_way import Figures

CELLS_A_PAGE = 600
SHADES = 5


class GridCell(NamedTuple):
    system: str
    text: str  # the mean rating, or the share of choices won; empty where nobody has heard it
    answers: str
    shade: str
    address: str  # of its clip, if it has one


class ItemGrid(NamedTuple):
    systems: list[str]
    rows: list[tuple[str, list[GridCell]]]
    page: Page[str]
    plays: bool


def item_grid(results: SystemResults, page_number: str | None) -> ItemGrid | None:
    """None where the answers name no items."""
    if not any(results.items):
        return None
    systems = list(dict.fromkeys([*(system.name for system in results.systems), *results.roles]))
    page = Paginator(results.items, max(5, min(40, CELLS_A_PAGE // len(systems)))).get_page(page_number)
    items = list(page.object_list)
    clips = system_clips(results.study, items)
    columns = [_column(results, system, items, page.start_index() - 1, clips) for system in systems]
    return ItemGrid(
        systems, [(item, cells) for item, *cells in zip(items, *columns, strict=True)], page, bool(clips)
    )


def _column(
    results: SystemResults,
    system: str,
    items: list[str],
    start: int,
    clips: dict[tuple[str, str], SystemClip],
) -> list[GridCell]:
    counts: Figures = np.zeros(len(results.items))
    sums = counts
    if sample := results.samples.get(system):
        counts, sums = (
            np.bincount(sample.items, values, len(results.items)) for values in (None, sample.values)
        )
    method = results.method
    low, high = method.scale if isinstance(method, Rating) else (0, 1)
    word = wording.percent if high == 1 else "{:z.0f}".format if high > 10 else "{:z.1f}".format
    cells = []
    for item, count, total in zip(items, counts[start:].tolist(), sums[start:].tolist(), strict=False):
        mean = total / count if count else low
        shade = min(SHADES - 1, int(SHADES * (mean - low) / (high - low)))
        clip = clips.get((system, item))
        address = reverse("clip", args=[clip.hash]) if clip else ""
        answers = wording.counted(int(count), "answer")
        cells.append(GridCell(system, word(mean) if count else "", answers, str(shade), address))
    return cells
