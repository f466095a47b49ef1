"""Bradley and Terry's model of paired choices, with Davidson's ties, for statsmodels to fit.

With strengths s and a tie parameter t, the chances that a wins, that b wins, and of a tie are in the ratio
exp((s_a - s_b) / 2) : exp((s_b - s_a) / 2) : exp(t). As a Poisson regression it needs a column for every pair
of systems, which takes seconds at 30 systems, so the likelihood is written out.
"""

from typing import Any

import numpy as np
from scipy.sparse import bsr_array, coo_array
from scipy.special import log_softmax
from statsmodels.base.model import LikelihoodModel

from listen.stats.two_way import Floats, Integers

# What each outcome (a wins, b wins, a tie) adds to a's lead, and to the number of ties.
OUTCOMES = np.array([[0.5, 0], [-0.5, 0], [0, 1]])


class Davidson(LikelihoodModel):  # type: ignore[misc]
    """The parameters are each system's strength, and then the tie parameter."""

    def __init__(self, counts: Floats, a: Integers, b: Integers, systems: int) -> None:
        """`counts` is (pairs, 3), and `a` and `b` number the two systems of each pair."""
        super().__init__(counts)
        self.counts, self.has_ties = counts, bool(counts[:, 2].any())
        pairs, ones = np.arange(len(counts)), np.ones(len(counts))
        # From the parameters to each pair's lead and tie parameter, in turn.
        places = np.r_[2 * pairs, 2 * pairs, 2 * pairs + 1], np.r_[a, b, np.full(len(counts), systems)]
        self.design = coo_array((np.r_[ones, -ones, ones], places)).tocsr()
        # This holds at 0 what the data leave free: the strengths' sum, and with no ties the tie parameter.
        self.held = np.pad(np.ones((systems, systems)), (0, 1))
        self.held[-1, -1] = not self.has_ties

    def expected(self, params: Floats) -> Floats:
        """(pairs, 2): the mean of `OUTCOMES` in one choice."""
        return np.asarray(np.exp(self._log_chances(params)) @ OUTCOMES)

    def loglike(self, params: Floats) -> float:
        fit = (self.counts * np.nan_to_num(self._log_chances(params), neginf=0)).sum()
        return float(fit - params @ self.held @ params / 2)

    def score(self, params: Floats) -> Any:
        surplus = self.counts @ OUTCOMES - self.counts.sum(1, keepdims=True) * self.expected(params)
        return self.design.T @ surplus.ravel() - self.held @ params

    def hessian(self, params: Floats) -> Any:
        apart = OUTCOMES - self.expected(params)[:, None]
        weights = self.counts.sum(1, keepdims=True) * np.exp(self._log_chances(params))
        blocks = np.einsum("po,poi,poj->pij", weights, apart, apart)
        information = bsr_array((blocks, np.arange(len(blocks)), np.arange(len(blocks) + 1)))
        return -(self.design.T @ information @ self.design).toarray() - self.held

    def _log_chances(self, params: Floats) -> Any:
        odds = (self.design @ params).reshape(-1, 2) @ OUTCOMES.T
        return log_softmax(odds + np.array([0, 0, 0 if self.has_ties else -np.inf]), axis=1)
