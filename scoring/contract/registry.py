"""The contracts by name. Each is the CONTRACT in `scoring/contract/<name>/contract.py`, loaded when used."""

from importlib import import_module

from scoring.contract.interface import Contract, SweepContract
from scoring.contract.sweep import Sweep

# A sweep goes to the first of its host's contracts that accepts it.
HOSTS = {"transformer": ("paired",), "lm": ("sampled", "unscored")}


def find_contract(name: str) -> Contract:
    contract: Contract = import_module(f"scoring.contract.{name}.contract").CONTRACT
    return contract


def contract_for(spec: Sweep) -> SweepContract:
    contracts = map(find_contract, HOSTS[spec.host])
    return next(each for each in contracts if isinstance(each, SweepContract) and each.accepts(spec))
