"""All that a browser may know of a step, in the language that is active."""

from typing import Any

from django.utils.translation import gettext

from listen.design.timing import minutes_needed
from listen.methods import headphones, mushra
from listen.methods.method import Method
from listen.models import Trial
from listen.sessions.steps import Step

EXAMPLES = ("plain", "tone")  # the noises that come before the headphone check


def card(step: Step, home: str) -> dict[str, Any]:
    trial, method = step.trial, step.method
    labelled = zip(step.labels, clip_urls(step, home), strict=True)
    return {
        "attempt": step.session.attempt,
        "step": step.number,
        **(_place_in_check(step, home) if step.is_check else _place_in_test(step)),
        "widget": method.widget,
        "clips": [{"label": gettext(label), "url": url} for label, url in labelled],
        "once": step.is_check,  # no replays
        "question": gettext(trial.question or method.question),
        "hint": trial.hint,
        "text": trial.text,
        "advice": gettext(method.advice),
        "choices": _choices(method),
        **({"heard_seconds": mushra.HEARD_SECONDS} if method.widget == mushra.MUSHRA.widget else {}),
    }


def clip_urls(step: Step, home: str) -> list[str]:
    """An address says where a clip plays, and nothing of what it is."""
    return [f"{home}audio/{step.session.attempt}/{step.number}/{slot}" for slot in range(len(step.labels))]


def feedback(step: Step, choice: int | None) -> dict[str, Any] | None:
    """For an answered practice trial that has a right answer, and no other."""
    if step.trial.role != Trial.Role.PRACTICE or step.trial.expected is None:
        return None
    intended = step.order.index(step.trial.expected)
    if choice == intended:
        text = gettext("Yes: the intended answer is {label}. Later trials won't say.")
    else:
        text = gettext("The intended answer was {label}. Later trials won't say.")
    return {"intended": intended, "text": text.format(label=step.labels[intended])}


def _choices(method: Method) -> list[dict[str, Any]]:
    own = set(method.words)  # the researcher's, which stay as they were written
    return [
        {"label": label if label in own else gettext(label), "detail": gettext(detail), "value": value}
        for label, detail, value in method.offered
    ]


def _place_in_test(step: Step) -> dict[str, Any]:
    programme = step.programme
    trials = [pk for pk, _ in step.session.plan if pk in programme.block_of]
    checks = len(step.session.plan) - len(trials)
    done = step.number - checks
    parts = list(dict.fromkeys(map(programme.block_of.get, trials)))
    if step.trial.role == Trial.Role.PRACTICE:
        count = gettext("Trial {number} of {total} (practice)")
    else:
        count = gettext("Trial {number} of {total}")
    title = gettext("Part {number} of {total}")
    minutes = minutes_needed(programme.seconds[pk] for pk in trials[done:])
    return {
        "part": {
            "title": title.format(number=parts.index(step.trial.block_id) + 1, total=len(parts)),
            "news": gettext("You passed the headphone check.") if checks and not done else "",
            "instructions": gettext(step.method.instructions),
            "examples": [],
        },
        "count": count.format(number=done + 1, total=len(trials)),
        "time_left": gettext("about {minutes} min left").format(minutes=minutes),
        "progress": done / len(trials),
    }


def _place_in_check(step: Step, home: str) -> dict[str, Any]:
    again, done = divmod(step.number, headphones.ROUND)
    labels = gettext("Example: noise alone"), gettext("Example: noise with the tone")
    return {
        "part": {
            "title": gettext("Headphone check, second try") if again else gettext("Headphone check"),
            "news": "",
            "instructions": gettext(headphones.SECOND_TRY if again else step.method.instructions),
            "examples": [
                {"label": label, "url": f"{home}example/{name}"}
                for label, name in zip(labels, EXAMPLES, strict=True)
            ],
        },
        "count": gettext("Headphone check {number} of {total}").format(
            number=done + 1, total=headphones.ROUND
        ),
        "time_left": "",
        "progress": done / headphones.ROUND,
    }
