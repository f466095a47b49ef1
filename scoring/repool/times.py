"""Which of several times is the latest, however each is spelled. An order left in doubt is refused."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta, timezone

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
    for reading in zip(*map(_readings, times), strict=True):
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


def _readings(time: object) -> tuple[datetime, datetime]:
    """The time if months come before days, and if days come first. Most spellings mean only one thing."""
    text = str(time).strip()
    try:
        if len(text) > LONGEST:
            raise ValueError(text)
        moment = _unix(float(text)) if UNIX_TIME.fullmatch(text) else _iso(text)
        return (moment, moment) if moment else (_spelled(text, False), _spelled(text, True))
    except (ValueError, ArithmeticError):
        raise ValueError(f"{time!r:.60} is not a date and time that can be read. {ADVICE}") from None


def _unix(count: float) -> datetime:
    while count > MAX_UNIX_SECONDS:
        count /= 1000
    return datetime.fromtimestamp(count, UTC)


def _iso(text: str) -> datetime | None:
    try:
        return datetime.fromisoformat(text.upper())
    except ValueError:
        return None


def _spelled(text: str, day_first: bool) -> datetime:
    from dateutil import parser

    # dateutil reads GMT+2 as POSIX does, two hours behind; whoever wrote it meant two ahead.
    text = re.sub(r"(?i)(GMT|UTC) ?(?=[+-]\d)", "", text)
    day_first &= not re.match(r"\d{4}", text)
    one: datetime
    one, other = (
        parser.parse(text, default=datetime(year, month, month), dayfirst=day_first, tzinfos=_zone)
        for year, month in ((2000, 1), (2004, 3))
    )
    if one != other:
        raise ValueError("part of the date is missing")
    return one


def _zone(name: str | None, offset: int | None) -> timezone | None:
    if offset is not None:
        return timezone(timedelta(seconds=offset))
    if name:
        raise ValueError("an abbreviation such as CST or IST names several zones")
    return None
