from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings

from scoring.command import BaseCommand, add_json_option
from scoring.contract.gates.limits import GUARD_LIMITS
from scoring.contract.preparing.onboarding import onboard
from scoring.contract.printing import print_axis
from scoring.contract.results import to_json
from scoring.contract.sweep import AxisSettings
from scoring.inputs.documents import validate
from scoring.terminal import progress_bar


class Command(BaseCommand):
    help = "Check that a concept's prompts move the audio in one direction (G0). Nothing is stored."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, metavar="FOLDER", help="holds pos-seed<k> and neg-seed<k>")
        parser.add_argument(
            "--intended",
            action="append",
            default=[],
            metavar="FEATURE=SIGN",
            help="test this direction, such as centroid=1, and do not measure one",
        )
        parser.add_argument("--level-axis", action="store_true", help="loudness is the concept")
        parser.add_argument(
            "--measure", default="spectrum", help="as axis.measure; a CSV is found from FOLDER"
        )
        parser.add_argument("--step", help="as axis.step")
        add_json_option(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        intended = dict(word.partition("=")[::2] for word in options["intended"])
        given = {"intended": intended, **{key: options[key] for key in ("level_axis", "measure", "step")}}
        axis_settings = validate(
            given, AxisSettings, name="--intended FEATURE=SIGN" if intended else "The options"
        )
        with progress_bar() as progress:
            axis = onboard(options["folder"], axis_settings, progress=progress, cache=settings.CACHE_ROOT)
        if options["json"]:
            self.print_json({"status": axis.gate.state, "axis": to_json(axis)})
            return
        print_axis(self.console, to_json(axis))
        if axis.p_paired is not None:
            self.console.print(
                f"With each seed's two poles flipped together, p is {axis.p_paired:.3g}. "
                "That one takes 6 seeds to reach 0.05, and does not decide the gate."
            )
        for guard, limit in axis.guard_limits.items():
            if limit > GUARD_LIMITS[guard]:
                self.console.print(
                    f"The prompts raise the {guard} limit from {GUARD_LIMITS[guard]} to {limit:.3g}."
                )
