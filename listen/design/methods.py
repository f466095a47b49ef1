"""The test methods. This table is all that the design, the player and the verdicts know of each.

A trial stores its clips as `a` and `b`. A listener may be shown them swapped, so "A" on the screen is a
label, and `a` is a clip.
"""

from dataclasses import dataclass

PAIR = ("a", "b")
RATINGS = ("fine", "degraded", "broken")


@dataclass(frozen=True)
class Method:
    name: str
    title: str  # for researchers
    question: str  # for a trial that has none of its own
    instructions: str  # for listeners, before the first trial of this kind
    labels: tuple[str, ...] = ("A", "B")  # of the clips, in playing order
    choices: tuple[str, ...] = PAIR  # as they are stored, in the order of the buttons
    buttons: tuple[str, ...] = ("A", "B")
    definitions: tuple[str, ...] = ()  # of the buttons, where they need any
    two_sided: bool = False  # neither clip is right, so `a` is counted, and either may win

    @property
    def is_rating(self) -> bool:
        return self.choices == RATINGS

    def slots(self, expected: str, swapped: bool) -> tuple[str, ...]:
        """The clip that plays under each label. A third label plays the expected clip again."""
        first, second = reversed(PAIR) if swapped else PAIR
        return (first, second, expected)[: len(self.labels)]

    def choice(self, button: int, swapped: bool) -> str:
        """What to store for a press of this button, counted from 0."""
        return self.choices[1 - button if swapped else button]

    def is_correct(self, choice: str, expected: str) -> bool | None:
        return None if self.is_rating else choice == ("a" if self.two_sided else expected)


DIRECTION = Method(
    "direction",
    "direction",
    question="Which has more of this quality?",
    instructions="You will hear two clips, A and then B. Choose the one that the word describes better. "
    "The difference can be very small, so guess when you can't tell.",
)
FORCED = Method(
    "forced",
    "forced choice",
    question="Which sounds better?",
    instructions="You will hear two clips, A and then B. Choose the one that answers the question. "
    "The difference can be very small, so guess when you can't tell.",
)
PREFERENCE = Method(
    "preference",
    "preference",
    question="Which do you prefer?",
    instructions="You will hear two clips, A and then B. Choose one. "
    "There is no right answer: only your own impression counts.",
    two_sided=True,
)
ABX = Method(
    "abx",
    "ABX",
    question="Is X the same as A or as B?",
    instructions="You will hear three clips: A, B and then X. X is a copy of either A or B. "
    "Say which, and guess when you can't tell.",
    labels=("A", "B", "X"),
    buttons=("X is A", "X is B"),
)
DAMAGE = Method(
    "damage",
    "damage rating",
    question="How does this clip sound?",
    instructions="You will hear one clip at a time, and rate it. Some clips are broken on purpose, "
    "so leave the volume alone, even if you hear nothing.",
    labels=("Clip",),
    choices=RATINGS,
    buttons=("Fine", "Degraded", "Broken"),
    definitions=(
        "Nothing is wrong with the sound",
        "Hiss, clicks, distortion or another fault",
        "Silent, far too quiet, or not music",
    ),
)
# A pair study's clips may be speech or noise, which its listeners must not take for broken.
PAIR_STUDY_DEFINITIONS = (*DAMAGE.definitions[:2], "Silent, or far too quiet")

METHODS = {method.name: method for method in (DIRECTION, FORCED, PREFERENCE, ABX, DAMAGE)}
PAIR_METHODS = {method.name: method for method in (FORCED, PREFERENCE, ABX)}
