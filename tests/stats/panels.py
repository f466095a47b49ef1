"""Simulated listeners, who differ from one another, on items that differ too."""

import numpy as np
from scipy.special import expit

from listen.stats.two_way import Sample


def sample(*listeners, items=None):
    """From each listener's values. With `items`, the answers go round that many."""
    values = np.concatenate([np.array(own, dtype=float) for own in listeners])
    who = np.repeat(np.arange(len(listeners)), [len(own) for own in listeners])
    return Sample(values, who, np.arange(len(values)) % (items or 1))


def hits(right, asked):
    return [1] * right + [0] * (asked - right)


def uneven_design(random, listeners, items, each):
    """Who answers what, where some listeners give three times as many answers as others."""
    who = np.repeat(np.arange(listeners), random.integers(each // 2, each * 3 // 2 + 1, listeners))
    return who, random.integers(0, items, len(who))


def leans(random, studies, who, what, by_listener, by_item):
    """(studies, answers): what each answer's listener and item add to it."""
    listeners = random.normal(0, by_listener, (studies, who.max() + 1))
    return listeners[:, who] + random.normal(0, by_item, (studies, what.max() + 1))[:, what]


def choose(random, log_odds):
    return (random.random(log_odds.shape) < expit(log_odds)).astype(float)
