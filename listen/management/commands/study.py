from argparse import ArgumentParser
from contextlib import AbstractContextManager, nullcontext
from dataclasses import asdict
from pathlib import Path
from typing import Any

from listen.design.questionnaire import read_questionnaire
from listen.design.system_files import find_systems
from listen.management.printing import print_outlook, print_study
from listen.methods import PAIR_METHODS, SYSTEM_METHODS
from listen.studies.manage import describe
from listen.studies.options import LANGUAGES, MAX_PROSE, PairSetup, Setup, SystemSetup, read_setup
from listen.studies.pairs import PairSource, proposed_pairs
from listen.studies.plan import outlook
from listen.studies.proposal import Proposal
from listen.studies.sliders import propose_sliders
from listen.studies.systems import proposed_systems
from scoring.actor import command_line_actor
from scoring.command import BaseCommand, add_json_option, find
from scoring.inputs.errors import InputError
from scoring.inputs.files import decode, read_bytes
from scoring.models import Batch

# For each source of clips, the options that do not apply to every study.
OWN_OPTIONS = {
    "batches": {"candidates"},
    "pairs": {"method", "rounds", "minutes"},
    "systems": {"method", "rounds", "minutes", "reference", "pattern", "text", "question", "words", "ties"},
}


class Command(BaseCommand):
    help = "Build a listening test from folders of systems, a CSV of pairs, or scored batches."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("batches", nargs="*", type=int, metavar="BATCH")
        add("--candidates", nargs="+", metavar="NAME", help="NAME or BATCH:NAME; default: six of each batch")
        add("--title", help="for researchers only")
        add("--as-rendered", action="store_true", help="do not match loudness")
        add("--seed", type=int, help="of the random choices and orders; default: a new one")
        add_json_option(parser)

        add = parser.add_argument_group("planning").add_argument
        add("--plan", action="store_true", help="show the minutes and the power, and make nothing")
        add("--listeners", type=int, metavar="N", help="how many the verdicts wait for; default: 1")
        add("--names", nargs="+", metavar="NAME", help="of the listeners who get the first links")
        add("--accuracy", type=percent, metavar="PERCENT", help="the true accuracy to plan for; default: 80")

        add = parser.add_argument_group("studies of pairs or systems").add_argument
        add("--pairs", type=Path, metavar="FILE.csv", help="condition,a,b; maybe question, expected, method")
        add("--systems", nargs="+", type=Path, metavar="FOLDER", help="each system's folder, or their parent")
        add("--method", type=str.lower, choices=PAIR_METHODS | SYSTEM_METHODS, help="needed for systems")
        add("--rounds", type=int, metavar="N", help="ask each trial N times; default: 1")
        add("--minutes", type=int, metavar="M", help="give each listener an even share that takes this long")

        add = parser.add_argument_group("studies of systems").add_argument
        add("--reference", metavar="SYSTEM", help="the originals; dcr, cmos and mushra need them")
        add("--pattern", help="where the clips are; default: '{system}/{item}.wav'")
        add("--text", type=Path, metavar="FILE.csv", help="item,text: a prompt or transcript to show")
        add("--question", help="in place of the method's own")
        add("--words", nargs="+", metavar="WORD", help="in place of the scale's own, best first")
        add("--ties", action="store_true", default=None, help="let a listener prefer neither clip")

        add = parser.add_argument_group("what listeners read").add_argument
        add("--language", type=str.lower, choices=LANGUAGES, help="of the listener's page; default: en")
        add("--consent", type=Path, metavar="FILE", help="your own consent text")
        add("--instructions", type=Path, metavar="FILE", help="your own instructions")
        add("--questionnaire", type=Path, metavar="FILE.yaml", help="questions to ask after the last trial")

        add = parser.add_argument_group("crowd listeners").add_argument
        add("--open", action="store_true", help="one link for everybody, and not one for each listener")
        add("--id-parameter", metavar="NAME", help="the open link's parameter for an id: PROLIFIC_PID")
        add("--cap", type=int, metavar="N", help="how many may hold a place at once, finished or at work")
        add("--headphone-check", action="store_true", help="begin with a test that loudspeakers fail")
        endings = {"completion": "finishes", "screen-out": "fails that test", "no-consent": "declines"}
        for ending, who in endings.items():
            add(f"--{ending}-code", metavar="CODE", help=f"shown to a listener who {who}")
            add(f"--{ending}-url", metavar="URL", help="where that listener is sent")

    def handle(self, **options: Any) -> None:
        with _proposed(options) as proposal:
            plan = outlook(proposal)
            study = None if options["plan"] else proposal.store(command_line_actor())
        if options["json"]:
            self.print_json((describe(study) if study else {}) | asdict(plan))
            return
        print_outlook(self.console, plan)
        if study:
            print_study(self.console, study)
        else:
            self.console.print("\nNothing was made. Leave out --plan to make the study.")


def percent(text: str) -> int:
    """75, 75% or 0.75."""
    number = float(text.removesuffix("%"))
    return round(100 * number) if 0 <= number <= 1 else int(text.removesuffix("%"))


def _proposed(options: dict[str, Any]) -> AbstractContextManager[Proposal]:
    _check_combination(options)
    values = options | {key: _prose(path) for key in ("consent", "instructions") if (path := options[key])}
    if path := options["questionnaire"]:
        values["questionnaire"] = read_questionnaire(path)
    if options["pairs"]:
        return proposed_pairs(PairSource.on_disk(options["pairs"]), read_setup(values, PairSetup, _flag))
    if options["systems"]:
        if len(words := options["words"] or []) == 1:
            values["words"] = words[0].split(",")
        setup = read_setup(values, SystemSetup, _flag)
        found = find_systems(options["systems"], options["pattern"] or "")
        return proposed_systems(found, setup, options["text"])
    batches = [find(Batch.objects.all(), number) for number in dict.fromkeys(options["batches"])]
    return nullcontext(propose_sliders(batches, options["candidates"], read_setup(values, Setup, _flag)))


def _check_combination(options: dict[str, Any]) -> None:
    if len(sources := [source for source in OWN_OPTIONS if options[source]]) != 1:
        raise InputError(
            "Give --systems FOLDER, --pairs FILE.csv, or a batch's number, as in `earwitness study 1`."
        )
    others = set().union(*OWN_OPTIONS.values()) - OWN_OPTIONS[sources[0]]
    if misplaced := sorted(name for name in others if options[name] is not None):
        raise InputError(*(f"{_flag(name)} does not apply to a study of {sources[0]}." for name in misplaced))


def _flag(option: str) -> str:
    return f"--{option.replace('_', '-')}"


def _prose(path: Path) -> str:
    return decode(read_bytes(path, name=str(path), limit=4 * MAX_PROSE), name=str(path))
