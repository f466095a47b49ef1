"""Simulated listeners on ordinary studies, which the product itself never allows."""

from listen.sessions.simulation import answer_as, attentive


def listen(study, accuracy=1.0, *, listeners=1, seed=0, rating=attentive):
    """`accuracy` is a number, a number for each condition's name, or a function of the trial.

    For a study of systems, it is the quality of each system by name, from 0 to 1.
    """

    def chance(trial):
        if isinstance(accuracy, dict):
            return accuracy[trial.condition.name]
        return accuracy(trial) if callable(accuracy) else accuracy

    return answer_as(
        study, listeners, accuracy if study.kind == "systems" else chance, seed=seed, rating=rating
    )


def inattentive(trial):
    """A `rating` that misses the broken controls, and so voids the session."""
    return "fine"
