"""Being removed."""

from scoring.contract.slots import ladder_zeros as ladder_zeros
