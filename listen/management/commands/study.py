from argparse import ArgumentParser
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

from listen.management.printing import print_outlook, print_study
from listen.methods import PAIR_METHODS
from listen.studies.create import create_study, design_study
from listen.studies.manage import describe
from listen.studies.options import MAX_CONSENT, PairSetup, read_setup
from listen.studies.pairs import PairSource, create_pair_study, design_pair_study
from listen.studies.plan import outlook
from scoring.actor import command_line_actor
from scoring.command import BaseCommand, add_json_option, find
from scoring.inputs.errors import InputError
from scoring.inputs.files import decode, read_bytes
from scoring.models import Batch

PAIRS_ONLY = ("method", "rounds", "minutes")


class Command(BaseCommand):
    help = "Build a listening test from the candidates of scored batches, or from a CSV of pairs of clips."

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
        add("--accuracy", type=percent, metavar="PERCENT", help="the true accuracy to plan for; default: 80")

        add = parser.add_argument_group("pair studies").add_argument
        add(
            "--pairs",
            type=Path,
            metavar="FILE.csv",
            help="condition,a,b and maybe question, expected, method",
        )
        add(
            "--method",
            choices=PAIR_METHODS,
            help="default: forced where `expected` is given, else preference",
        )
        add("--rounds", type=int, metavar="N", help="ask each pair N times; default: 1")
        add(
            "--minutes",
            type=int,
            metavar="M",
            help="give each listener a balanced subset that takes this long",
        )

        add = parser.add_argument_group("crowd listeners").add_argument
        add("--open", action="store_true", help="one link for everybody, and not one for each listener")
        add(
            "--id-parameter",
            metavar="NAME",
            help="the open link's parameter for a listener's id: PROLIFIC_PID",
        )
        add("--cap", type=int, metavar="N", help="let at most N listeners in by the open link")
        add("--completion-code", metavar="CODE", help="shown once the last answer is stored")
        add("--completion-url", metavar="URL", help="where the listener is sent then")
        add("--consent", type=Path, metavar="FILE", help="your own consent text")
        add("--headphone-check", action="store_true", help="begin with a test that loudspeakers fail")

    def handle(self, *, batches: list[int], pairs: Path | None, **options: Any) -> None:
        _check_combination(batches, pairs, options)
        setup = read_setup(options | {"consent": _consent(options["consent"])}, PairSetup)
        if pairs:
            source = PairSource.on_disk(pairs)
            design = design_pair_study(source, setup)
            create = partial(create_pair_study, source)
        else:
            found = [find(Batch.objects.all(), number) for number in dict.fromkeys(batches)]
            design = design_study(found, options["candidates"], setup)
            create = partial(create_study, found, names=options["candidates"])
        plan = outlook(design, setup)
        study = None if options["plan"] else create(actor=command_line_actor(), setup=setup)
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


def _check_combination(batches: list[int], pairs: Path | None, options: dict[str, Any]) -> None:
    if bool(batches) == bool(pairs):
        raise InputError("Give either a batch's number, as in `earwitness study 1`, or --pairs FILE.csv.")
    misplaced = ["candidates"] if pairs else PAIRS_ONLY
    if given := [name for name in misplaced if options[name] is not None]:
        raise InputError(f"--{given[0]} does not apply to a study of {'pairs' if pairs else 'a batch'}.")


def _consent(path: Path | None) -> str | None:
    name = str(path)
    return decode(read_bytes(path, name=name, limit=4 * MAX_CONSENT), name=name) if path else None
