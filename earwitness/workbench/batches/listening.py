"""How far studies and sentinels have come."""

from dataclasses import dataclass

from django.db.models import QuerySet

from listen.models import Sentinel, Study
from listen.results.eligibility import counted_listeners, is_provisional
from listen.sentinels.status import pending_sentinels


@dataclass(frozen=True)
class StudyProgress:
    study: Study
    counted: int  # listeners

    @property
    def provisional(self) -> bool:
        return is_provisional(self.study, self.counted)


def progress_of(studies: QuerySet[Study]) -> list[StudyProgress]:
    counted = counted_listeners(studies)
    return [StudyProgress(study, counted.get(study.pk, 0)) for study in studies]


def waiting_sentinels() -> QuerySet[Sentinel]:
    return pending_sentinels().defer("batch__sweep", "batch__detail")
