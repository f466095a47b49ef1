"""So many out of so many."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Count:
    hits: int = 0
    trials: int = 0

    @property
    def misses(self) -> int:
        return self.trials - self.hits

    @property
    def share(self) -> float | None:
        return self.hits / self.trials if self.trials else None

    def __add__(self, other: Count) -> Count:
        return Count(self.hits + other.hits, self.trials + other.trials)

    def __str__(self) -> str:
        return f"{self.hits}/{self.trials}"

    def describe(self) -> dict[str, int]:
        return {"correct": self.hits, "trials": self.trials}


def total(counts: Iterable[Count]) -> Count:
    return sum(counts, Count())
