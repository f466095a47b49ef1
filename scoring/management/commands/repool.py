from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings

from scoring.actor import command_line_actor
from scoring.command import BaseCommand, add_json_option, find
from scoring.inputs.errors import InputError
from scoring.models import Batch, Screen
from scoring.outputs.files import write_whole
from scoring.outputs.spreadsheets import csv_text
from scoring.repool import wording
from scoring.repool.labels import read_labels
from scoring.repool.results import ScreenResult
from scoring.screens import batch_pool, describe, screen_batch, screen_file
from scoring.terminal import table
lazy from scoring.repool.dumps import DumpScreen


class Command(BaseCommand):
    help = "Pool a leaderboard's results again over its critical frames, and check whether its order holds."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file", nargs="?", type=Path, metavar="SCREEN.yaml", help="prediction dumps to screen"
        )
        parser.add_argument("--batch", type=int, help="screen this batch's candidates instead")
        parser.add_argument(
            "--labels",
            nargs="+",
            action="extend",
            type=Path,
            metavar="FILE",
            help="with --batch: Audacity labels that mark the critical moments of each zero clip, in files "
            "named like seed7.txt (default: the 100 ms after each onset)",
        )
        parser.add_argument(
            "--register",
            action="store_true",
            help="store the rule, rows and thresholds, and read no value yet",
        )
        parser.add_argument(
            "--pool", type=Path, metavar="FILE", help="save the critical frames as a CSV file"
        )
        add_json_option(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        file = options["file"]
        screen = self._screen(file, options["batch"], options["labels"] or [], run=not options["register"])
        if options["pool"]:
            frames = DumpScreen(file).critical_frames() if file else batch_pool(screen)
            write_whole(options["pool"], csv_text(*frames))
        if options["json"]:
            self.print_json(describe(screen))
        else:
            self._print(screen)

    def _screen(self, file: Path | None, batch: int | None, labels: list[Path], run: bool) -> Screen:
        actor = command_line_actor()
        if batch is not None and file is None:
            return screen_batch(
                find(Batch.objects.all(), batch), actor=actor, labels=read_labels(labels), run=run
            )
        if file is None or batch is not None:
            raise InputError("Give either a screen file or --batch NUMBER.")
        if labels:
            raise InputError(
                "--labels goes with --batch. A screen file's critical frames come from judgments."
            )
        return screen_file(file, actor=actor, run=run)

    def _print(self, screen: Screen) -> None:
        say = self.console.print
        say(f"Screen {screen.pk}: {screen.name}", style="bold")
        say(f"Registered {screen.registered:%Y-%m-%d %H:%M} UTC as {screen.hash[:12]}.")
        say(screen.registration.rule)
        if result := screen.result:
            self._print_result(result, wording.WORDS[screen.source])
        else:
            say("No value has been read. To get the result, run the same command without --register.")
        say(f"Its page: {settings.PUBLIC_URL}{screen.get_absolute_url()}", soft_wrap=True)

    def _print_result(self, result: ScreenResult, words: wording.Words) -> None:
        say = self.console.print
        say(f"\n{result.critical_frames:,} of {result.frames:,} frames are critical.")
        for why, count in result.uncovered.items():
            say(f"{count:,} are uncovered, because {why}.")
        self._table(
            words.value.capitalize(),
            ["Row", "Role", words.shown, *map(str.capitalize, wording.POOLS)],
            [[row.name, wording.role(row), *wording.row_cells(row)] for row in result.rows],
        )
        if first := [
            [row.name, row.role, *wording.first_step_cells(row)] for row in result.rows if row.first_step
        ]:
            self._table(
                "On the first step alone", ["Row", "Role", *map(str.capitalize, wording.POOLS)], first
            )
        self._print_pairs(result, words)
        for note in result.notes:
            say(note)
        colour = {"holds": "green", "inconclusive": "yellow"}.get(result.outcome, "red")
        say(f"\n{result.outcome.upper()}. {result.summary}", style=f"bold {colour}")

    def _print_pairs(self, result: ScreenResult, words: wording.Words) -> None:
        if not (pairs := wording.main_pairs(result)):
            return
        self._table(
            "Pairs: the later row minus the earlier",
            [
                "Pair",
                "Verdict",
                "Published",
                "Critical",
                "95% interval",
                f"By {words.episodes}",
                "Complement",
            ],
            [
                [
                    f"{pair.b} - {pair.a}{' *' * pair.adjacent}",
                    f"{pair.verdict or wording.NONE}{' ~' * pair.inside_null}",
                    *wording.pair_cells(pair)[:-1],
                ]
                for pair in pairs
            ],
        )
        self.console.print("* adjacent")
        if result.null_scale is not None:
            self.console.print(f"~ inside the null scale. {wording.null_scales(result)}")
        if hidden := len(result.pairs) - len(pairs):
            self.console.print(f"{hidden} more pairs are in --json.")

    def _table(self, title: str, columns: list[str], rows: list[list[str]]) -> None:
        """The first two columns are words, and the rest numbers."""
        made = table(columns, rows, right=columns[2:])
        made.show_edge = False
        self.console.print(f"\n{title}", style="bold")
        self.console.print(made)
