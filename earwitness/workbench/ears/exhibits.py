"""The clips to play for a disagreement: on each side, the one that shows it best."""

from dataclasses import dataclass

from listen.results.counts import Heard
from listen.results.disagreements import HEARD_DAMAGED, HEARD_REVERSED, NOT_HEARD, WRONGLY_VETOED
from listen.results.verdicts import ConditionVerdict
from listen.stats.damage import DAMAGED, SEVERITY, severity

MEANINGS = {
    NOT_HEARD: "The gates passed it, but listeners did not reliably tell its ends from the zero clip.",
    HEARD_REVERSED: "Listeners heard it move the other way. Check the concept's direction and labels.",
    HEARD_DAMAGED: "Listeners rated an end worse than the zero clip, and no gate caught it.",
    WRONGLY_VETOED: "Listeners heard both ends, and no damage. A gate may be too strict here.",
}


@dataclass(frozen=True)
class Exhibit:
    heard: Heard  # its clip `a` is the slider's
    outcome: str
    zero: str | None  # the hash of its seed's zero clip


@dataclass(frozen=True)
class Case:
    ears: ConditionVerdict
    kind: str

    @property
    def meaning(self) -> str:
        return MEANINGS[self.kind]

    @property
    def tone(self) -> str:
        return "bad" if self.kind in (HEARD_REVERSED, HEARD_DAMAGED) else "warn"

    @property
    def exhibits(self) -> list[Exhibit]:
        if self.kind == HEARD_DAMAGED:
            return [self._worst_rated(side.name) for side in self.ears.sides if side.damage == DAMAGED]
        return [self._most_telling(side.name) for side in self.ears.sides if side.count.trials]

    def _worst_rated(self, side: str) -> Exhibit:
        clips = [heard for heard in self.ears.rated if heard.trial.side == side]
        worst = max(clips, key=lambda heard: severity(heard.ratings))
        said = ", ".join(
            f"{worst.ratings[rating]:,} {rating}" for rating in SEVERITY if worst.ratings[rating]
        )
        zeros = {heard.trial.seed: heard.clips[1] for heard in self.ears.tests}
        return Exhibit(worst, f"rated {said}", zeros.get(worst.trial.seed))

    def _most_telling(self, side: str) -> Exhibit:
        pairs = [heard for heard in self.ears.distinct_pairs if heard.trial.side == side]
        choose = max if self.kind == WRONGLY_VETOED else min
        pair = choose(pairs, key=lambda heard: (heard.count.share, heard.count.hits - heard.count.misses))
        return Exhibit(pair, f"{pair.count} right", pair.clips[1])
