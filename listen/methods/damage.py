"""Is one clip fine, degraded or broken? Every study ends with these trials, among which are its controls."""

from dataclasses import dataclass

from listen.methods.method import Choice, Rating, gettext_noop

GRADES = ("fine", "degraded", "broken")  # stored as 0, 1 and 2
BROKEN = GRADES.index("broken")


@dataclass(frozen=True, kw_only=True)
class Damage(Rating):
    music: bool = True  # other studies play speech or noise, which listeners must not take for broken

    @property
    def offered(self) -> tuple[Choice, ...]:
        *sound, broken = self.choices
        return (*sound, broken if self.music else broken._replace(detail=ANY_SOUND))

    def spelled(self, value: float) -> str:
        return GRADES[int(value)]


ANY_SOUND = gettext_noop("Silent, or far too quiet")
DAMAGE = Damage(
    name="damage",
    title="damage rating",
    question=gettext_noop("How does this clip sound?"),
    instructions=gettext_noop(
        "You will hear one clip at a time, and rate it. Some clips are broken on purpose, "
        "so leave the volume alone, even if you hear nothing."
    ),
    advice=gettext_noop("Some clips are broken on purpose. Leave the volume alone."),
    widget="buttons",
    labels=(gettext_noop("Clip"),),
    choices=(
        Choice(gettext_noop("Fine"), gettext_noop("Nothing is wrong with the sound"), 0),
        Choice(gettext_noop("Degraded"), gettext_noop("Hiss, clicks, distortion or another fault"), 1),
        Choice(gettext_noop("Broken"), gettext_noop("Silent, far too quiet, or not music"), BROKEN),
    ),
    stage=2,
)
