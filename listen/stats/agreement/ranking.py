"""Which metrics follow listeners, and which of those cannot be told from the best."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, get_args

from listen.stats.agreement.correlation import Agreement, lead
from listen.stats.significance import ALPHA, holm

Tier = Literal["best", "weaker", "not established", "backwards"]
Sign = Literal[1, -1]
TIERS: tuple[Tier, ...] = get_args(Tier)


@dataclass(frozen=True)
class Placing:
    rank: int
    tier: Tier
    p: float  # corrected for the number of metrics
    sign: Sign | None  # the one that rho was expected to have, or else the one that the data establish

    @property
    def follows(self) -> bool:
        return self.tier in ("best", "weaker")


def place_metrics(found: Mapping[str, Agreement], expected: Mapping[str, Sign]) -> dict[str, Placing]:
    """In order of rank. `expected` has the sign of rho for each metric whose direction is known."""
    corrected = dict(zip(found, holm([each.p for each in found.values()]).tolist(), strict=True))
    # Luck gives every metric a sign. Taking that for its direction would make a useless one look half right.
    seen: dict[str, Sign] = {
        name: 1 if each.rho > 0 else -1 for name, each in found.items() if corrected[name] <= ALPHA
    }
    following = {name: found[name] for name, sign in seen.items() if expected.get(name, sign) == sign}
    tiers: dict[str, Tier] = {name: "backwards" if name in seen else "not established" for name in found}
    tiers |= _split_at_the_best(following, rivals=len(found) - 1)
    keys = {name: (TIERS.index(tiers[name]), -round(abs(each.rho), 9)) for name, each in found.items()}
    in_order = sorted(keys.values())
    return {
        name: Placing(
            in_order.index(keys[name]) + 1, tiers[name], corrected[name], {**seen, **expected}.get(name)
        )
        for name in sorted(found, key=keys.__getitem__)
    }


def _split_at_the_best(following: Mapping[str, Agreement], rivals: int) -> dict[str, Tier]:
    """The truly best metric could lose to any rival by luck, so a lead must be sure against them all."""
    if not following:
        return {}
    leader = max(following.values(), key=lambda each: abs(each.rho))
    leads = {name: lead(leader, each) for name, each in following.items()}
    return {
        name: "weaker" if behind and behind.p <= ALPHA / max(rivals, 1) else "best"
        for name, behind in leads.items()
    }
