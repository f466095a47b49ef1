from dataclasses import dataclass


@dataclass(frozen=True)
class Outcome:
    """One case of the self-test. It is right when what was found is, word for word, what was expected."""

    case: str
    expected: str
    found: str

    @property
    def is_right(self) -> bool:
        return self.found == self.expected

    @property
    def line(self) -> str:
        if self.is_right:
            return f"ok     {self.case}: {self.found}"
        return f"WRONG  {self.case}: {self.found}, and not {self.expected}"
