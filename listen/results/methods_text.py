"""Words for a paper: a paragraph on how a study was run and analysed, and a caption for its table."""

from listen.methods import METHODS
from listen.methods.damage import DAMAGE
from listen.methods.direction import DIRECTION
from listen.methods.method import Method, Rating
from listen.methods.mushra import MUSHRA
from listen.models import Condition, Study, Trial
from listen.results.analysis import Results
from listen.results.eligibility import Standing
from listen.results.systems import SystemResults
from listen.results.turnout import Turnout
from listen.results.verdicts import StudyVerdicts
from listen.results.wording import counted, listing
from listen.stats.mushra_screening import FEWEST_FOOLED, MOST_FOOLED, MOST_LAPSES, TRANSPARENT
from listen.stats.significance import alpha
from listen.stats.two_way import MANY

TWO_WAY = "a two-way jackknife, which leaves out one listener or one item at a time"
CONTROLS = "Listeners also rated single clips as fine, degraded or broken, and had to catch the broken ones."
RANKING = "Bradley-Terry strengths, with Davidson's ties, were fitted by maximum likelihood."
ANCHORS: dict[str, str] = {
    Condition.Role.LOW_ANCHOR: " (low-passed at 3.5 kHz)",
    Condition.Role.MID_ANCHOR: " (low-passed at 7 kHz)",
}
UNCOUNTED = {
    Standing.VOID: "that failed the screening",
    Standing.UNFINISHED: "that did not reach the end",
    Standing.EXCLUDED: "that a researcher excluded",
    Standing.SPARE: "beyond the plan",
}


def methods_paragraph(results: Results) -> str:
    if isinstance(results, SystemResults):
        task, analysis = _about_systems(results), _system_analysis(results)
    else:
        task, analysis = _about_pairs(results), _verdict_analysis(results)
    sentences = [_panel(results), *task, *_procedure(results), _omissions(results), *analysis]
    return " ".join(filter(None, sentences))


def caption(results: Results) -> str:
    if isinstance(results, SystemResults):
        what = f"Results of the {results.method.title} test of {_material(results)}"
    else:
        what = f"Results of the listening test of {counted(len(results.conditions), 'condition')}"
    return f"{what}, from {_listeners(results)}, with 95% confidence intervals (CI)."


def _listeners(results: Turnout) -> str:
    noun = "simulated listener" if results.study.simulated else "listener"
    return (
        "unnamed listeners" if results.is_anonymous else counted(len(set(results.listeners.values())), noun)
    )


def _material(results: SystemResults) -> str:
    rated = set[int]().union(*(sample.items.tolist() for sample in results.samples.values()))
    items = f" on {counted(len(rated or results.items), 'item')}" if any(results.items) else ""
    return counted(len(results.systems or results.roles), "system") + items


def _panel(results: Turnout) -> str:
    study, basis = results.study, f"The results rest on {_listeners(results)}"
    if not results.has_controls:
        return f"{basis}, whose answers were collected with another tool and analysed with Earwitness."
    return (
        f"{basis}, of {study.planned_listeners:,} planned, "
        f"in a blind test of {counted(study.trial_count, 'trial')} that was run with Earwitness."
    )


def _scale(method: Method, *, with_words: bool) -> str:
    if not isinstance(method, Rating):
        return ""
    (low, high), (top, *_, foot) = method.scale, method.offered
    ends = f"{low:g} ({foot.label}) to {high:g} ({top.label})" if with_words else f"{low:g} to {high:g}"
    return f", on a scale from {ends}"


def _about_systems(results: SystemResults) -> list[str]:
    method = results.method
    scale = _scale(method, with_words=results.has_controls)  # another tool's words are unknown
    made = ANCHORS if results.has_controls else {}
    anchors = [
        f"“{name}”{made.get(role, '')}"
        for name, role in results.roles.items()
        if role and name != results.reference
    ]
    return [
        f"The {method.title} test compared {_material(results)}{scale}.",
        f"The reference was “{results.reference}”." if results.reference else "",
        f"The {'anchor was' if len(anchors) == 1 else 'anchors were'} {listing(anchors)}." if anchors else "",
        *(_screening(set(results.roles.values())) if method.name == MUSHRA.name else []),
    ]


def _screening(roles: set[str]) -> list[str]:
    rules = {
        Condition.Role.REFERENCE: f"the hidden reference under {TRANSPARENT}",
        Condition.Role.MID_ANCHOR: f"the 7 kHz anchor over {TRANSPARENT}",
    }
    if not (applied := [rule for role, rule in rules.items() if role in roles]):
        return []
    excused = (
        f"An anchor that misled more than {MOST_FOOLED:.0%} of its listeners, and at least {FEWEST_FOOLED}, "
        "counted against nobody."
    )
    return [
        f"Following ITU-R BS.1534-3, listeners were screened out if they rated {' or '.join(applied)} "
        f"on more than {MOST_LAPSES:.0%} of the items.",
        excused if Condition.Role.MID_ANCHOR in roles else "",
    ]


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
    left = [f"{counted(count, 'session')} {UNCOUNTED[why]}" for why, count in results.uncounted]
    return f"The analysis left out {listing(left)}." if left else "No session was left out."


def _system_analysis(results: SystemResults) -> list[str]:
    if results.method.is_rating:
        figures = "Each system's mean has a 95% interval"
    else:
        figures = f"{RANKING} Each has a 95% interval"
    source, pairing = TWO_WAY, "paired where they shared listeners or items, "
    if results.takes_choices_as_independent:
        source, pairing = "the model, which takes choices to be independent", ""
    return [
        f"{figures} from {source}.",
        "Differences between systems were tested likewise, "
        f"{pairing}two-sided at {alpha(results.plan_met)} after Holm's correction.",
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
