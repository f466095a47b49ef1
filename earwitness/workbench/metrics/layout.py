"""Where things go on the page. The scatter is an image, so the page must know where its points lie."""

from itertools import groupby
from typing import Any, NamedTuple

from listen.comparison.findings.finding import Finding
from listen.comparison.findings.of_conditions import ConditionEars
from listen.comparison.findings.of_systems import ClipEars
from listen.comparison.ranking import MetricRanking
from listen.comparison.reports import sentences
from listen.results import wording

WIDTH, HEIGHT = 6.4, 4.6  # inches, as are the margins
MOST_COLOURS = 8
WEAKEST = -0.35  # where a bar starts, since rho or its interval can lie on the wrong side of zero


class Frame(NamedTuple):
    """The scatter's margins, and the values at its edges."""

    names: list[str]  # those that the legend tells apart
    x: tuple[float, float]
    y: tuple[float, float]
    bottom: float
    left: float = 0.7
    right: float = 0.15
    top: float = 0.1

    def place(self, value: float, ears: float) -> tuple[float, float]:
        """From the image's top left corner, as shares of its width and height."""
        across, up = ((at - low) / (high - low) for at, (low, high) in ((value, self.x), (ears, self.y)))
        x = self.left + across * (WIDTH - self.left - self.right)
        y = self.bottom + up * (HEIGHT - self.bottom - self.top)
        return round(x / WIDTH, 4), round(1 - y / HEIGHT, 4)


class Bar(NamedTuple):
    """A metric's strength and its interval, and the marks beside them, in hundredths of the bar's width."""

    at: str
    low: str
    high: str
    zero: str
    ceiling: str


class Line(NamedTuple):
    finding: Finding
    direction: str
    bar: Bar | None
    cells: list[str]


class RankingTable(NamedTuple):
    titles: list[str]  # of its lines' `cells`
    tiers: list[tuple[str, str, list[Line]]]  # each one's name, title and lines


def frame_of(finding: Finding, ears: ClipEars | ConditionEars) -> Frame:
    points = finding.points
    names = sorted({point.name for point in points})
    names = names if len(names) <= MOST_COLOURS else []
    heard = [point.ears for point in points] if isinstance(ears, ClipEars) else [0.0, 1.0]
    legend = 0.1 + 0.2 * -(-len(names) // 3) if names else 0
    return Frame(names, _padded([point.value for point in points]), _padded(heard), 0.5 + legend)


def spots(finding: Finding, ears: ClipEars | ConditionEars) -> list[dict[str, Any]]:
    """For the page's script, from left to right."""
    frame = frame_of(finding, ears)
    return [
        {
            "key": [point.name, point.part],
            "at": frame.place(point.value, point.ears),
            "value": wording.value(point.value),
            "ears": f"{wording.value(point.ears)}, from {wording.counted(point.answers, 'answer')}",
            "clips": ears.playable(point),
        }
        for point in sorted(finding.points, key=lambda point: point.value)
    ]


def ranking_table(ranking: MetricRanking) -> RankingTable:
    cells = {each: sentences.own_cells(each.figures) for each in ranking.in_order}
    titles = [
        title for title, _ in sentences.legend(ranking) if any(own.get(title) for own in cells.values())
    ]
    lines = [
        Line(each, sentences.direction_note(each), _bar(each, ranking.ears.ceiling), [own[t] for t in titles])
        for each, own in cells.items()
    ]
    tiers = [
        (tier or "untested", sentences.TIER_TITLES[tier] if tier else "The data can't tell", list(some))
        for tier, some in groupby(lines, lambda line: line.finding.figures.tier)
    ]
    return RankingTable(titles, tiers)


def _bar(finding: Finding, ceiling: float | None) -> Bar | None:
    if not (found := finding.correlation):
        return None
    sign = finding.sign or (-1 if found.rho < 0 else 1)
    low, high = sorted(sign * end for end in found.interval or (found.rho, found.rho))
    places = (sign * found.rho, low, high, 0, ceiling)
    return Bar(*("" if at is None else f"{100 * max(0, at - WEAKEST) / (1 - WEAKEST):.1f}" for at in places))


def _padded(values: list[float]) -> tuple[float, float]:
    low, high = min(values, default=0), max(values, default=1)
    # matplotlib widens limits that are too close to tell apart, and the page would not know by how much.
    room = max(0.05 * (high - low), 1e-9 * abs(high)) if high > low else 0.05 * abs(high) or 1
    return low - room, high + room
