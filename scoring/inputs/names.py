"""Names as people and spreadsheets spell them."""

import re

NUMBER = re.compile(r"\d{1,15}([.,]\d{1,15})?", re.ASCII)
SIDE_SPELLINGS = {
    **dict.fromkeys(["plus", "pos", "+"], "plus"),
    **dict.fromkeys(["minus", "neg", "-", "\N{MINUS SIGN}", "\N{EN DASH}"], "minus"),
}


def loosely(name: str) -> str:
    """What is left of a name once a spreadsheet has saved it, where 007 turns into 7 and true into TRUE."""
    name = " ".join(name.removeprefix("'").casefold().split())
    return repr(float(name.replace(",", "."))) if NUMBER.fullmatch(name) else name
