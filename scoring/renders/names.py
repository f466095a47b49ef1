"""How renders and their folders are named, read in both directions."""

import re
import unicodedata
from collections.abc import Container
from typing import NamedTuple

from scoring.inputs.errors import suggestion

MAX_CLIPS = 200_000
MAX_SCALE = 1e5
MAX_NAME = 200
MAX_LABEL = 90  # two of them make a concept's name
SEED_LIMIT = 2**63  # what a database holds
SCALE_IN_NAME = re.compile(
    r"(?:(?P<prefix>.*)_)?(?:zero|(?P<sign>plus|minus)(?P<size>(?:\d{1,6}(?:[.,]\d+)?|\.\d+)(?:e-\d+)?))",
    re.IGNORECASE,
)
REF_IN_NAME = re.compile(r"(?:.*_)?REF_prompt_(?P<label>.+)_no_slider", re.IGNORECASE)
# A copy such as `cos-seed7-old` is no seed's folder, so a seed in words cannot start with a digit here.
SEED_FOLDER = re.compile(r"(?P<owner>.+)-seed(?P<seed>-?[0-9]{1,19}|[^\W\d].*)", re.IGNORECASE)
UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")  # str.isprintable also rejects some emoji
ONBOARD_KINDS = {"pos": "onboard-pos", "neg": "onboard-neg"}
REF_KINDS = {"plus": "ref-plus", "minus": "ref-minus"}
CAPTION = "caption:"
CAPTION_MARK = "-caption-"
SHARED_KINDS = ("null", *ONBOARD_KINDS.values())  # of clips that belong to no variant
KINDS = ("ladder", "long", *SHARED_KINDS, *REF_KINDS.values())
ONLY_VARIANT, ONLY_SEED = "slider", 1  # for renders whose names give none

Seed = int | str  # what tells one song from another: a number, or any text


class Slot(NamedTuple):
    """A clip's place in a sweep."""

    kind: str  # ladder, null, onboard-pos, onboard-neg, ref-plus, ref-minus, long, or caption:NAME
    variant: str  # empty for null and onboard clips
    seed: Seed | None  # a long render names none
    scale: float | None  # a REF clip has none

    def at(self, scale: float) -> Slot:
        return Slot(self.kind, self.variant, self.seed, scale)


def name_key(name: str) -> str:
    """Equal for names that some file system would take for one."""
    return unicodedata.normalize("NFC", name).casefold()


def check_name(name: str) -> str:
    name = name.strip()
    if not 0 < len(name) <= MAX_NAME or UNPRINTABLE.search(name):
        raise ValueError(f"a name needs 1 to {MAX_NAME} printable characters.")
    return name


def check_folder_name(name: str) -> str:
    name = check_name(name)
    if name.startswith(".") or "/" in name or "\\" in name:
        raise ValueError(f"{name!r} names folders, so it cannot hold a slash or start with a dot.")
    if name_key(name) == "null":
        raise ValueError("null-seed<k> folders hold the null seeds. Choose another name.")
    return name


def read_kind(kind: str, variant: str) -> str:
    kind = name_key(kind) or ("null" if name_key(variant) == "null" else "ladder")
    if kind in KINDS or (kind.startswith(CAPTION) and kind != CAPTION):
        return kind
    advice = suggestion(kind, KINDS) or f" Use one of: {', '.join(KINDS)}, caption:NAME."
    raise ValueError(f"the kind {kind[:60]!r} is not known.{advice}")


def read_seed(seed: Seed) -> Seed:
    """A seed in its one spelling, so that `07` in a file's name is the sweep file's 7."""
    text = str(seed).strip()
    if re.fullmatch(r"-?[0-9]{1,19}", text) and abs(int(text)) < SEED_LIMIT:
        return int(text)
    if "/" in text or "\\" in text:
        raise ValueError("a seed names folders, so it cannot hold a slash.")
    return unicodedata.normalize("NFC", check_name(text))


def seed_order(seed: Seed | None) -> tuple[int, str, int]:
    """For sorting: numbers first, and then text."""
    return (1, seed, 0) if isinstance(seed, str) else (0, "", seed or 0)


def tidy_scale(scale: float) -> float:
    """To the six digits that a file name holds, so that a scale equals itself wherever it was written."""
    return float(f"{round(scale, 9):g}") + 0.0


def read_scale(stem: str) -> tuple[float, str] | None:
    """The scale in a name such as `03_slider_Dusty_minus1`, and its label if it has one."""
    if not (match := SCALE_IN_NAME.fullmatch(stem)):
        return None
    if not match["sign"]:
        return 0.0, ""
    size = float(match["size"].replace(",", "."))
    _, marker, label = (match["prefix"] or "").rpartition("slider_")
    if not marker:
        label = re.sub(r"^\d*_?(slider$)?", "", label)
    return tidy_scale(size if match["sign"].lower() == "plus" else -size), label.strip()


def read_seed_folder(name: str) -> tuple[str, Seed] | None:
    """Whose a folder such as `cos-seed7` is, and its seed."""
    match = SEED_FOLDER.fullmatch(name)
    try:
        return (match["owner"], read_seed(match["seed"])) if match else None
    except ValueError:
        return None


def caption_owner(owner: str, variants: Container[str]) -> tuple[str, str] | None:
    """The variant and caption that a folder's owner, such as `cos-caption-jazz`, stands for."""
    for mark in re.finditer(f"(?={CAPTION_MARK})", owner):
        if (variant := owner[: mark.start()]) in variants:
            return variant, owner[mark.start() :].removeprefix(CAPTION_MARK)
    return None


def usual_folder(slot: Slot, ladders: str) -> str:
    if slot.kind == "long":
        return f"confirm-{slot.variant}-long"
    if slot.kind.startswith(CAPTION):
        return f"{slot.variant}{CAPTION_MARK}{slot.kind.removeprefix(CAPTION)}-seed{slot.seed}"
    if slot.kind in ONBOARD_KINDS.values():
        return f"{ladders}/{slot.kind.removeprefix('onboard-')}-seed{slot.seed}"
    return f"{slot.variant or 'null'}-seed{slot.seed}"


def usual_file(scale: float, label: str) -> str:
    if not scale:
        return "slider_zero.wav"
    label = re.sub(r"[^\w -]", "", label)
    return f"slider_{label}{'_' if label else ''}{'plus' if scale > 0 else 'minus'}{abs(scale):g}.wav"
