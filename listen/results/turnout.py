"""Who took part in a study, and what to know before reading any of its figures."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import batched
from typing import NamedTuple

from django.db.models import QuerySet

from listen.models import Response, Session, Study, Trial
from listen.results import wording
from listen.results.eligibility import Standing, is_provisional, standings
from listen.results.responses import Responses, read

IDS_A_QUERY = 10_000


class Omission(NamedTuple):
    """A session that is void, or that a researcher excluded."""

    listener: str
    standing: Standing
    reason: str


@dataclass(frozen=True)
class Turnout:
    study: Study
    # Session id -> its standing. Every figure rests on this one reading, so that a session that finishes
    # meanwhile cannot make provisional figures look fixed.
    standing: dict[int, Standing]

    @cached_property
    def sessions(self) -> Counter[Standing]:
        return Counter(self.standing.values())

    @property
    def counted(self) -> int:
        return self.sessions[Standing.COUNTED]

    @property
    def uncounted(self) -> list[tuple[Standing, int]]:
        return [
            (why, self.sessions[why]) for why in Standing if why != Standing.COUNTED and self.sessions[why]
        ]

    @property
    def session_counts(self) -> dict[str, int]:
        return {"counted": self.counted, "void": 0, "unfinished": 0} | {
            str(why): n for why, n in self.uncounted
        }

    @cached_property
    def listeners(self) -> dict[int, int]:
        """Each counted session's id -> its listener's."""
        rows = self._all.values_list("pk", "listener")
        return {pk: listener for pk, listener in rows if self.standing.get(pk) == Standing.COUNTED}

    @cached_property
    def responses(self) -> Responses:
        return read(self.study.pk, self.study.created, tuple(self.listeners.items()))

    @cached_property
    def answers(self) -> int:
        """All that are stored, counted or not. Each of a MUSHRA trial's ratings is one."""
        uncounted = batched(
            (pk for pk in self.standing if pk not in self.listeners), IDS_A_QUERY, strict=False
        )
        others = sum(Response.objects.filter(presentation__session__in=ids).count() for ids in uncounted)
        checks = Response.objects.filter(
            presentation__trial__in=self.study.trials.filter(role=Trial.Role.CHECK)
        )
        return len(self.responses.values) + others - checks.count()

    @property
    def provisional(self) -> bool:
        return is_provisional(self.study, self.counted)

    @property
    def plan_met(self) -> bool:
        """An imported study had its plan elsewhere, and is taken as it comes."""
        return self.counted >= self.study.planned_listeners or not (self.has_controls or self.provisional)

    @property
    def is_sentinel(self) -> bool:
        return self.study.kind == Study.Kind.SENTINEL

    @property
    def has_controls(self) -> bool:
        return self.study.kind != Study.Kind.IMPORTED

    @cached_property
    def is_anonymous(self) -> bool:
        """Whether it holds imported answers that name no listeners."""
        return not self.has_controls and self.study.listeners.filter(anonymous=True).exists()

    @property
    def cautions(self) -> list[str]:
        cautions = [wording.SIMULATED] if self.study.simulated else []
        if self.is_sentinel:
            cautions.append(wording.SENTINEL)
        elif self.provisional:
            cautions.append(wording.provisional(self.counted, self.study.planned_listeners))
        elif self.counted and not self.plan_met:
            cautions.append(wording.closed_short(self.counted, self.study.planned_listeners))
        return cautions

    @cached_property
    def left_out(self) -> list[Omission]:
        return [
            Omission(session.listener.name, why, session.excluded_reason or session.why_void)
            for session in self._doubted
            if (why := self.standing.get(session.pk)) in (Standing.VOID, Standing.EXCLUDED)
        ]

    @property
    def doubts(self) -> list[str]:
        """Why sessions were void or flagged."""
        reasons = Counter(("void", each.reason) for each in self.left_out if each.standing == Standing.VOID)
        for session in self._doubted:
            if self.standing.get(session.pk) == Standing.COUNTED:
                reasons.update(("flagged, but counted", flag) for flag in session.why_flagged)
        return [f"{wording.counted(n, 'session')} {what}. {why}" for (what, why), n in reasons.most_common()]

    @property
    def _all(self) -> QuerySet[Session]:
        return Session.objects.filter(listener__study=self.study)

    @cached_property
    def _doubted(self) -> list[Session]:
        doubted = self._all.exclude(void_reason="", excluded_reason="", flags=[])
        return list(doubted.select_related("listener").defer("plan"))


def turnout_of(study: Study) -> Turnout:
    return Turnout(study, standings(study))
