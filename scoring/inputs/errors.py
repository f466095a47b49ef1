"""The one error that means "fix your input", wherever it is shown: terminal, page or API."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(Exception):
    """Input was refused and nothing was stored. Each problem names its file or field, and the fix."""

    def __init__(self, *problems: str) -> None:
        super().__init__(*problems)
        self.problems = list(problems)

    def __str__(self) -> str:
        return "\n".join(self.problems)


def suggestion(word: str, choices: Iterable[str]) -> str:
    """A sentence to end a message with, such as " Did you mean 'seeds'?", or nothing."""
    nearest = get_close_matches(word, list(choices), n=1)
    return f" Did you mean {nearest[0]!r}?" if nearest else ""
