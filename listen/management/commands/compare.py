from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from listen.models import Study
from scoring.actor import command_line_actor
from scoring.command import BaseCommand, add_json_option, find
from scoring.terminal import progress_bar
lazy from listen.comparison.adding import USUAL_METRICS, add_metrics, stated_directions
lazy from listen.comparison.ranking import rank_metrics
lazy from listen.comparison.reports.exports import describe
lazy from listen.comparison.reports.terminal import print_ranking
lazy from listen.comparison.uploads import MetricFile


class Command(BaseCommand):
    help = "Rank metrics by how well they agree with a study's answers."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("study", type=int, help="the study's number")
        parser.add_argument(
            "files",
            nargs="*",
            type=Path,
            metavar="FILE",
            help="a CSV with a column for each metric, by system and item, system, clip or run; "
            "or VERSA's JSON lines. The metrics are kept with the study",
        )
        parser.add_argument(
            "--compute",
            nargs="*",
            metavar="METRIC",
            help="compute these on the study's clips: pesq, stoi, visqol, visqol_speech, zimtohrli, "
            "a concept measure or a plug-in. With no name: sisdr, logmel and spectrum",
        )
        parser.add_argument(
            "--reference", metavar="SYSTEM", help="make this system the reference of a study that has none"
        )
        for direction in ("higher", "lower"):
            parser.add_argument(
                f"--{direction}",
                nargs="+",
                action="extend",
                default=[],
                metavar="METRIC",
                help=f"state that {direction} values of these are better",
            )
        parser.add_argument(
            "--against",
            metavar="METRIC",
            help="show each metric's lead over this one (the score, or the best)",
        )
        parser.add_argument(
            "--scheduler", metavar="ADDRESS", help="compute on a Dask cluster: tcp://HOST:PORT"
        )
        add_json_option(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        study = find(Study.objects.all(), options["study"])
        against, compute = options["against"], options["compute"]
        with progress_bar("Computing") as progress:
            add_metrics(
                study,
                actor=command_line_actor(),
                files=[MetricFile(path, str(path)) for path in options["files"]],
                compute=() if compute is None else compute or USUAL_METRICS,
                reference=options["reference"],
                directions=stated_directions(options["higher"], options["lower"]),
                required=[against] if against else [],
                progress=progress,
                scheduler=options["scheduler"],
            )
        ranking = rank_metrics(study)
        if options["json"]:
            self.print_json(describe(ranking, against))
        else:
            print_ranking(self.console, ranking, against)
