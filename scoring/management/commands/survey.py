from argparse import ArgumentParser
from pathlib import Path
from shlex import quote
from typing import Any

from scoring.actor import command_line_actor
from scoring.batches.printing import print_batch
from scoring.batches.schemas import batch_json
from scoring.batches.surveys import survey_and_store
from scoring.command import BaseCommand, add_json_option
from scoring.contract.survey.advice import NO_DIRECTION, UNLABELLED
from scoring.contract.survey.settings import KEEP, SurveySettings
from scoring.inputs.documents import validate
from scoring.management.options import add_renders_arguments, write_new
from scoring.terminal import progress_bar


class Command(BaseCommand):
    help = "Take a first look at any slider renders, and rank them by their effect at equal identity."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_renders_arguments(parser)
        add = parser.add_argument
        add("--measure", help="spectrum (the default), timbre, pace, pitch, a plug-in, or a CSV file")
        add("--step", help="one step of a plug-in or a CSV (default: its sd over the zero clips)")
        add("--keep", help=f"the identity at which sliders are compared (default: {KEEP})")
        words: dict[str, Any] = {"action": "extend", "nargs": "+"}
        add("--may-move", metavar="SERIES", help="up to two of onset, envelope and chroma", **words)
        add("--intended", metavar="PART=SIGN", help="state the direction, such as centroid=1", **words)
        add("--level-axis", action="store_true", help="loudness is the concept")
        add("--plus", metavar="LABEL", help="what listeners are asked about, such as Fast")
        add("--minus", metavar="LABEL", help="its opposite, such as Slow")
        add("--name", help="of the batch (default: from the folder)")
        add("--draft", type=Path, metavar="FILE", help="also write a sweep file for scoring these renders")
        add("--scheduler", metavar="ADDRESS", help="measure on a Dask cluster: tcp://HOST:PORT")
        add_json_option(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        given = {key: options.get(key) for key in SurveySettings.model_fields}
        settings = validate(given, SurveySettings, name="The options")
        with progress_bar() as progress:
            batch = survey_and_store(
                options["renders"],
                settings,
                actor=command_line_actor(),
                progress=progress,
                scheduler=options["scheduler"],
            )
        data, draft = batch_json(batch), options["draft"]
        if draft:
            write_new(draft, data["draft"], f"The survey is batch {batch.pk}. Name another file.")
        if options["json"]:
            self.print_json(data)
            return
        print_batch(self.console, data)
        drafting = "" if draft else "run this again with --draft sweep.yaml, and then "
        lines = [
            "",
            *["To rank them: add --intended centroid=1, or --measure pace"] * (NO_DIRECTION in data["notes"]),
            *["To label the poles: add --plus Fast --minus Slow"] * (UNLABELLED in data["notes"]),
            f"To see the charts and hear the clips: earwitness serve, and open /batches/{batch.pk}/",
            f"To ask listeners: earwitness study {batch.pk}",
            f"To list what scoring needs: {drafting}earwitness plan {quote(str(draft or 'sweep.yaml'))}",
        ]
        self.console.print("\n".join(lines), soft_wrap=True)
