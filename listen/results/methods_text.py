"""A paragraph that says how a study was run and analysed, for the methods of a paper."""

from listen.methods import METHODS
from listen.methods.damage import DAMAGE
from listen.methods.direction import DIRECTION
from listen.methods.method import Rating
from listen.methods.mushra import MUSHRA
from listen.models import Condition, Study, Trial
from listen.results.systems import SystemResults
from listen.results.turnout import Turnout
from listen.results.verdicts import StudyVerdicts
from listen.results.wording import counted, listing
from listen.stats.screening import MOST_FOOLED, MOST_LAPSES, TRANSPARENT
from listen.stats.significance import alpha
from listen.stats.two_way import MANY

TWO_WAY = "a jackknife that leaves out one listener or one item at a time, so that it allows for both"
CONTROLS = "They also rated single clips as fine, degraded or broken. Missing a broken one voided a session."
RANKING = "Bradley-Terry strengths, with Davidson's ties, were fitted by maximum likelihood."


def methods_paragraph(results: StudyVerdicts | SystemResults) -> str:
    if isinstance(results, SystemResults):
        task, analysis = _about_systems(results), _system_analysis(results)
    else:
        task, analysis = _about_pairs(results), _verdict_analysis(results)
    sentences = [_panel(results), *task, *_procedure(results), _omissions(results), *analysis]
    return " ".join(filter(None, sentences))


def _panel(results: Turnout) -> str:
    study = results.study
    noun = "simulated listener" if study.simulated else "listener"
    who = counted(len(set(results.listeners.values())), noun)
    if results.has_controls:
        return (
            f"The results rest on {who}, of {study.planned_listeners:,} planned, "
            f"in a blind test of {counted(study.trial_count, 'trial')} that was run with Earwitness."
        )
    whose = "unnamed listeners" if results.is_anonymous else who
    return f"The answers of {whose} were collected with another tool, and analysed with Earwitness."


def _about_systems(results: SystemResults) -> list[str]:
    method = results.method
    items = f" on {counted(len(results.items), 'item')}" if any(results.items) else ""
    size = (
        f"The {method.title} test compared {counted(len(results.samples or results.roles), 'system')}{items}"
    )
    scale = ", on a scale from {:g} to {:g}".format(*method.scale) if isinstance(method, Rating) else ""
    sentences = [f"{size}{scale}.", f"The reference was {results.reference}." if results.reference else ""]
    if anchors := [name for name, role in results.roles.items() if role and name != results.reference]:
        sentences.append(
            f"The systems included {'an anchor' if len(anchors) == 1 else 'anchors'}: {listing(anchors)}."
        )
    if method.name == MUSHRA.name:
        rules = {
            Condition.Role.REFERENCE.value: f"the hidden reference under {TRANSPARENT}",
            Condition.Role.MID_ANCHOR.value: f"the 7 kHz anchor over {TRANSPARENT}",
        }
        if applied := [rule for role, rule in rules.items() if role in results.roles.values()]:
            sentences.append(
                f"Following ITU-R BS.1534-3, a listener was screened out who rated {', or '.join(applied)}, "
                f"on over {MOST_LAPSES:.0%} of the items."
            )
        if Condition.Role.MID_ANCHOR in results.roles.values():
            sentences.append(
                f"An item whose anchor misled over {MOST_FOOLED:.0%} of them counted against nobody."
            )
    return sentences


def _about_pairs(results: StudyVerdicts) -> list[str]:
    methods = list(dict.fromkeys(row.condition.method for row in results.conditions))
    if methods == [DIRECTION.name]:
        return [
            "They heard an end of a ladder and the zero clip of its seed in random order, "
            "and chose the one with more of the concept."
        ]
    titles = listing([METHODS[name].title for name in methods])
    return [f"They judged pairs of clips in {counted(len(results.conditions), 'condition')}, by {titles}."]


def _procedure(results: Turnout) -> list[str]:
    study = results.study
    if not results.has_controls:
        return []
    blocks = set(study.blocks.values_list("method", flat=True))
    levels = (
        "were matched in loudness (ITU-R BS.1770)" if study.loudness_matched else "played at their own levels"
    )
    return [
        _question(study),
        f"Clips {levels}, and each listener had an order of their own.",
        "Listeners first had to pass a headphone check." if study.headphone_check else "",
        CONTROLS if DAMAGE.name in blocks else "",
    ]


def _question(study: Study) -> str:
    tests = study.trials.filter(role=Trial.Role.TEST).exclude(block__method=DAMAGE.name)
    blocks = study.blocks.in_bulk()
    asked = {
        own or blocks[pk].rules.question
        for pk, own in tests.order_by().values_list("block", "question").distinct()
    }
    return f"The question was “{asked.pop()}”" if len(asked) == 1 else ""


def _omissions(results: Turnout) -> str:
    left = [f"{count:,} {standing}" for standing, count in results.uncounted]
    noun = "session" if sum(count for _, count in results.uncounted) == 1 else "sessions"
    return f"The analysis left out {listing(left)} {noun}." if left else "No session was left out."


def _system_analysis(results: SystemResults) -> list[str]:
    if results.method.is_rating:
        figures = "Each system's mean has a 95% interval"
    else:
        figures = f"{RANKING} Each has a 95% interval"
    source = (
        "the model, which takes choices to be independent"
        if results.takes_choices_as_independent
        else TWO_WAY
    )
    return [
        f"{figures} from {source}.",
        "Differences between systems were tested likewise, paired where they shared listeners or items, "
        f"two-sided at {alpha(results.plan_met)} after Holm's correction.",
        f"The figures speak for {results.speaks_for}." if results.speaks_for else "",
    ]


def _verdict_analysis(results: StudyVerdicts) -> list[str]:
    verdicts = [row.verdict for row in results.conditions if row.verdict.p is not None]
    tests = dict.fromkeys(
        "an exact binomial test"
        if verdict.listeners < MANY
        else "a t test whose variance came from "
        + (TWO_WAY if verdict.items >= MANY else "a jackknife over listeners")
        for verdict in verdicts
    )
    if not tests:
        return []
    sided = {row.method.two_sided for row in results.conditions}
    sides = {False: "one-sided in each direction", True: "two-sided for a preference"}
    return [
        f"Each condition was tested against chance by {'; or by '.join(tests)}.",
        "Repeated trials were left out." if results.has_controls and results.counted >= MANY else "",
        f"Tests were {listing([sides[each] for each in sorted(sided)])}, at {alpha(results.plan_met)}, "
        "and Holm's corrected p is given beside each.",
        *results.scopes,
    ]
