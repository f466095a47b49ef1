"""A pattern for a slider's renders, whose fields are a manifest's columns."""

import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from scoring.inputs.errors import InputError
from scoring.renders import names
from scoring.renders.folders import Found
from scoring.renders.names import Slot
from scoring.renders.pattern import Match, Pattern
from scoring.renders.root import Root

FIELDS = ("variant", "seed", "scale", "kind")
# A sign in letters starts a word, so that the `m` of `item1` is none.
SIGN = r"[+\-\u2212]|(?<![a-z])(?:plus|minus|pos|neg|[pmn])_?"
SIZE = r"(?:\d{1,6}(?:[.,p]\d+)?|\.\d+)(?:e[+-]?\d{1,2})?"
NUMBER = re.compile(f"(?P<sign>{SIGN})?(?P<size>{SIZE})", re.IGNORECASE)
WORDS = {
    **dict.fromkeys(("zero", "original", "orig", "baseline", "base", "unsteered", "neutral", "off"), 0.0),
    **dict.fromkeys(("positive", "pos", "plus"), 1.0),
    **dict.fromkeys(("negative", "neg", "minus"), -1.0),
}
SCALE = f"(?:{SIGN})?{SIZE}|{'|'.join(WORDS)}"
SHAPES = ({"scale": SCALE, "seed": r"\d+"}, {"scale": SCALE, "seed": r"[^\W_]+"}, {"scale": SCALE})
VARIANT_FIELD = re.compile(r"(?:^|(?<=/))[^/{]*\{variant\}[^/{]*/|\{variant\}[-_ .]|[-_ .]\{variant\}")


def read_number(text: str) -> float | None:
    """A scale as file names spell it: -13.2, +1, 0,5, m0p5, neg2 or `original`."""
    if text.lower() in WORDS:
        return WORDS[text.lower()]
    if not (match := NUMBER.fullmatch(text)):
        return None
    size = float(re.sub("[,pP]", ".", match["size"]))
    is_negative = (match["sign"] or "+")[0] in "-\u2212mMnN"
    return names.tidy_scale(-size if is_negative else size) if size <= names.MAX_SCALE else None


class SliderPattern:
    """`zeros` is a second pattern, for zero clips that the variants share and the first does not fit."""

    def __init__(self, root: Root, text: str, zeros: str | None = None) -> None:
        self.root, self.zeros = root, zeros
        self.pattern = Pattern(text, FIELDS, ["scale"], SHAPES)
        self.folder = self.pattern.folder(root)
        self.clips: list[Found] = []
        self.unread: list[str] = []  # why each path that fits is no clip
        self._examples: dict[Slot, Match] = {}
        for match in self.pattern.find(root):
            self._add(match)
        self.clips += self._shared_zeros()
        self._seeds = {slot.seed: each.fields.get("seed", "") for slot, each in self._examples.items()}
        self._scales = {slot.scale: each.fields["scale"] for slot, each in self._examples.items()}
        self._by_ladder = {slot.at(0): each for slot, each in self._examples.items()}

    def place(self, slot: Slot) -> Path | None:
        """Where a missing clip belongs, spelled as its neighbours are. None if the pattern cannot say."""
        can_name = {"kind": slot.kind == "ladder", "seed": slot.seed == names.ONLY_SEED}
        if any(field not in self.pattern.fields for field, is_implied in can_name.items() if not is_implied):
            return None
        example = self._by_ladder.get(slot.at(0)) or next(iter(self._examples.values()), None)
        is_signed = self._scales.get(max(self._scales, key=lambda s: s or 0, default=0), "").startswith("+")
        scale = f"{slot.scale:+g}" if is_signed and slot.scale else f"{slot.scale or 0:g}"
        fields = (example.fields if example else {}) | {
            "variant": slot.variant or "null",
            "seed": self._seeds.get(slot.seed) or str(slot.seed or 0),
            "scale": self._scales.get(slot.scale, scale),
            "kind": slot.kind,
        }
        return self.folder / (self.pattern.fill(fields) + (example.path.suffix if example else ".wav"))

    def _add(self, match: Match) -> None:
        try:
            found = _read(match)
        except ValueError as error:
            self.unread.append(f"{self.root.name(match.path)} fits the pattern, but {error}")
        else:
            self.clips.append(found)
            self._examples.setdefault(found.slot, match)

    def _shared_zeros(self) -> Iterator[Found]:
        taken, needed = {clip.path for clip in self.clips}, self.pattern.fields & {"seed"}
        if self.zeros:
            matches = Pattern(self.zeros, FIELDS, needed, SHAPES).find(self.root)
            if {match.path for match in matches} <= taken:
                raise InputError(f"No other audio file fits the pattern for zero clips, {self.zeros!r}.")
        else:
            guesses = (Pattern(text, FIELDS, (), SHAPES) for text in _likely_zeros(self.pattern.text))
            matches = [match for each in guesses if needed <= each.fields for match in each.find(self.root)]
        for path, fields in matches:
            if path not in taken and read_number(fields.get("scale", "0")) == 0:
                taken.add(path)
                with suppress(ValueError):  # no ladder has such a seed
                    seed = names.read_seed(fields.get("seed", names.ONLY_SEED))
                    yield Found(Slot("ladder", fields.get("variant", ""), seed, 0), path)


def _likely_zeros(text: str) -> list[str]:
    """The same names less the variant, and a name such as `original.wav` in the same folders."""
    shared = VARIANT_FIELD.sub("", text, count=1)
    bare = [posixpath.join(posixpath.dirname(each), "{scale}") for each in (shared, text)]
    return [each for each in dict.fromkeys([shared, *bare]) if each != text and "{scale}" in each]


def _read(match: Match) -> Found:
    fields = match.fields
    scale, label = read_number(fields["scale"]), ""
    if scale is None:
        scale, label = names.read_scale(fields["scale"]) or (None, "")
    if scale is None:
        raise ValueError(f"its scale, {fields['scale'][:60]!r}, is not a number.")
    variant = fields.get("variant", names.ONLY_VARIANT)
    kind = names.read_kind(fields.get("kind", ""), variant)
    slot = Slot(
        kind,
        "" if kind in names.SHARED_KINDS else names.check_folder_name(variant),
        None if kind == "long" else names.read_seed(fields.get("seed", names.ONLY_SEED)),
        None if kind in names.REF_KINDS.values() else scale,
    )
    return Found(slot, match.path, label)
