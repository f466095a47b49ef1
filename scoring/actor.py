"""Who asked for something. The optimizer's token may do less than a researcher."""

import getpass
from dataclasses import dataclass


@dataclass(frozen=True)
class Actor:
    name: str
    is_token: bool = False


def command_line_actor() -> Actor:
    """The command line acts as a researcher."""
    return Actor(getpass.getuser())
