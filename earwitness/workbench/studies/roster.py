"""A page of listeners, with their attempts and how each did on the controls."""

from collections import defaultdict
from dataclasses import dataclass

from listen.models import Listener, Session
from listen.results.eligibility import Standing
from listen.results.participants import Status, status_of
from listen.results.screening import RULES

CONTROL_LABELS = {
    "broken": "broken clips caught",
    "untouched": "untouched clips accepted",
    "references": "references right",
    "repeats": "repeats consistent",
}


@dataclass(frozen=True)
class Attempt:
    session: Session
    standing: Standing
    controls: list[str]  # such as "2 of 2 broken clips caught"

    @property
    def may_count(self) -> bool:
        """Now or later: MUSHRA's screening is judged again whenever the panel changes."""
        return not self.session.excluded_reason and self.session.void_reason in ("", *RULES)


def roster(
    listeners: list[Listener], standings: dict[int, Standing]
) -> list[tuple[Listener, Status, list[Attempt]]]:
    # A session that began after the standings were read waits for the next look.
    rows = (
        Session.objects.filter(listener__in=listeners).select_related("listener__study").order_by("attempt")
    )
    attempts = defaultdict(list)
    for session in rows:
        if session.pk in standings:
            counts = [
                (session.controls[kind], what)
                for kind, what in CONTROL_LABELS.items()
                if kind in session.controls
            ]
            told = [f"{passed} of {asked} {what}" for (passed, asked), what in counts]
            attempts[session.listener_id].append(Attempt(session, standings[session.pk], told))
    return [
        (listener, status_of(listener, [each.session for each in own]), own)
        for listener in listeners
        for own in [attempts[listener.pk]]
    ]
