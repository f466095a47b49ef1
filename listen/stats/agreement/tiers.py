"""Which metrics follow listeners, and which of those cannot be told from the best."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, get_args

from listen.stats.agreement.strength import Agreement, lead
from listen.stats.significance import ALPHA, holm_by

Tier = Literal["best", "weaker", "too few systems", "not established", "backwards"]
Direction = Literal["higher", "lower"]  # which values go with better ratings, or with more right answers
TIERS: tuple[Tier, ...] = get_args(Tier)


@dataclass(frozen=True)
class Placing:
    rank: int
    tier: Tier
    p: float  # corrected for the number of metrics
    direction: Direction | None  # the known one, or else the one that the answers establish

    @property
    def follows(self) -> bool:
        return self.tier in ("best", "weaker")


def place_metrics(found: Mapping[str, Agreement], known: Mapping[str, Direction]) -> dict[str, Placing]:
    """In order of rank."""
    p = holm_by({name: each.p for name, each in found.items()})
    p_here = holm_by({name: each.p_on_these_systems for name, each in found.items()})
    seen: dict[str, Direction] = {name: "higher" if each.rho > 0 else "lower" for name, each in found.items()}
    tiers = {name: _tier(p[name], p_here[name], known.get(name) in (None, seen[name])) for name in found}
    # Luck gives every metric a sign. Taking that for its direction would make a useless one look half right.
    directions = {**{name: seen[name] for name in found if p[name] <= ALPHA}, **known}
    following = {name: found[name] for name, tier in tiers.items() if tier == "best"}
    tiers |= _split_at_the_best(following, rivals=len(found) - 1)
    keys = {name: (TIERS.index(tiers[name]), -round(abs(each.rho), 9)) for name, each in found.items()}
    in_order = sorted(keys.values())
    return {
        name: Placing(in_order.index(keys[name]) + 1, tiers[name], p[name], directions.get(name))
        for name in sorted(found, key=keys.__getitem__)
    }


def _tier(p: float, p_on_these_systems: float, runs_forwards: bool) -> Tier:
    if p <= ALPHA:
        return "best" if runs_forwards else "backwards"
    return "too few systems" if runs_forwards and p_on_these_systems <= ALPHA else "not established"


def _split_at_the_best(following: Mapping[str, Agreement], rivals: int) -> dict[str, Tier]:
    """The truly best metric could lose to any rival by luck, so a lead must be sure against them all."""
    if not following:
        return {}
    # One with few points can come first and tell no other apart, so the best with the most points leads too.
    strongest = sorted(following.values(), key=lambda each: -abs(each.rho))
    leaders = {strongest[0], max(strongest, key=lambda each: len(each.grid))}

    def is_behind(metric: Agreement) -> bool:
        leads = (lead(leader, metric) for leader in leaders)
        return any(each and each.p <= ALPHA / max(rivals, 1) for each in leads)

    return {name: "weaker" if is_behind(each) else "best" for name, each in following.items()}
