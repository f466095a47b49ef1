"""Two people's paths to one clip often start in different folders, so paths are compared by how they end."""

import re
import unicodedata

DEEPEST = 30


def endings(path: str) -> list[str]:
    """The path, then the path less its first folder, and so on down to the file's name.

    Either slash separates, and accents compare equal however a system spells them.
    """
    parts = [part for part in re.split(r"[/\\]", unicodedata.normalize("NFC", path)) if part not in ("", ".")]
    return ["/".join(parts[start:]) for start in range(len(parts))[-DEEPEST:]] or [""]
