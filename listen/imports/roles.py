"""Which of an imported file's systems is the reference, and which are anchors."""

import re
from collections.abc import Collection

from listen.imports.entries import AnswerFile
from listen.methods.cmos import CMOS
from listen.methods.mushra import MUSHRA
from listen.models import Condition
from listen.notes import listed
from scoring.inputs.errors import InputError, suggestion
from scoring.inputs.names import loosely

Role = Condition.Role
# webMUSHRA's own are `anchor35` and `anchor70`.
ANCHOR = re.compile(r"(?<![a-z])anchor(?![a-z])")
MID_ANCHOR = re.compile(r"(?<![\d.])7(0|000)?(?!\d)|mid")


def roles_of(file: AnswerFile, reference: str, folders: Collection[str] = ()) -> dict[str, str]:
    """System -> its `Condition.Role`. A reference that nobody rated may be one of the clips' `folders`."""
    roles: dict[str, str] = {}
    if file.method is MUSHRA:
        anchors = [name for name in file.systems if ANCHOR.search(name.casefold())]
        roles = {
            name: Role.MID_ANCHOR if MID_ANCHOR.search(name.casefold()) else Role.LOW_ANCHOR
            for name in anchors
        }
    known = [*file.systems, *folders]
    wanted = reference or Role.REFERENCE
    found = (
        wanted if wanted in known else next((name for name in known if loosely(name) == loosely(wanted)), "")
    )
    if not found and file.method is CMOS:  # every rating is against it, so it has no rows of its own
        found = wanted
    if reference and not found:
        systems = f" The systems are {listed(file.systems)}."
        raise InputError(
            f"reference: {reference!r} is not one of the systems.{suggestion(reference, known) or systems}"
        )
    return {
        name: str(role) for name, role in (roles | {found: Role.REFERENCE}).items() if name and file.systems
    }
