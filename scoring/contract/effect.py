"""Being removed."""

from scoring.contract import space


def steps(deltas: space.Parts) -> list[float]:
    return list(space.steps(deltas).values())


def project(deltas: space.Parts, direction: space.Parts) -> tuple[float, float]:
    return space.project(space.steps(deltas), direction)
