"""Being removed."""

from scoring.contract.slots import onboard_zeros as onboard_zeros
from scoring.contract.slots import top_scale as top_scale
