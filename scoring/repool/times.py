"""Which of several times is the latest, however each is spelled. An order left in doubt is refused."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone

lazy from dateutil import parser

# The ends of the world's time zones: a time that names none lies somewhere between.
ZONES = (timezone(timedelta(hours=-12)), timezone(timedelta(hours=14)))
ADVICE = "Write each as in 2026-01-31T09:30:00Z."
UNIX_TIME = re.compile(r"\d{9,19}(\.\d+)?")
MAX_UNIX_SECONDS = 1e11  # the year 5138; anything larger counts smaller units
LONGEST = 100


def latest(times: Sequence[object]) -> int:
    """The latest's position, the last among equals. A ValueError's words follow the field's name."""
    if all(time == times[0] for time in times):
        return len(times) - 1
    winners = set()
    for day_first in False, True:
        reading = [_moment(time, day_first) for time in times]
        for zone in ZONES:
            moments = [time if time.tzinfo else time.replace(tzinfo=zone) for time in reading]
            winners.add(max(zip(moments, range(len(times)), strict=True))[1])
    if len(winners) > 1:
        one, other = (times[position] for position in sorted(winners)[:2])
        raise ValueError(
            f"{one!r} may be earlier or later than {other!r}, depending on the time zone, or on whether the "
            f"day or the month comes first. {ADVICE}"
        )
    return winners.pop()


def _moment(time: object, day_first: bool) -> datetime:
    text = str(time).strip()
    with suppress(ValueError, ArithmeticError):
        if len(text) <= LONGEST:
            return _unix(float(text)) if UNIX_TIME.fullmatch(text) else _spelled(text, day_first)
    raise ValueError(f"{time!r:.60} is not a date and time that can be read. {ADVICE}")


def _unix(count: float) -> datetime:
    while count > MAX_UNIX_SECONDS:
        count /= 1000
    return datetime.fromtimestamp(count, UTC)


def _spelled(text: str, day_first: bool) -> datetime:
    # dateutil reads GMT+2 as POSIX does, two hours behind; whoever wrote it meant two ahead.
    text = re.sub(r"(?i)(GMT|UTC) ?(?=[+-]\d)", "", text)
    day_first &= not re.match(r"\d{4}", text)
    moment: datetime = parser.parse(text, default=datetime.min, dayfirst=day_first, tzinfos=_zone)
    if moment.year == datetime.min.year:
        raise ValueError("the date is missing")
    return moment


def _zone(name: str | None, offset: int | None) -> timezone | None:
    if offset is not None:
        return timezone(timedelta(seconds=offset))
    if name:
        raise ValueError("an abbreviation such as CST or IST names several zones")
    return None
