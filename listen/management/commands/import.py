from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from listen.management.commands import verdicts
from scoring.actor import command_line_actor
from scoring.command import add_json_option


class Command(verdicts.Command):
    help = (
        "Read webMUSHRA's paired_comparison.csv, or a listener,condition,correct table, and show its "
        "verdicts. Importing the same answers again adds nothing."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="the CSV file")
        parser.add_argument(
            "--listener", default="", metavar="COLUMN", help="the column that names the listener"
        )
        parser.add_argument(
            "--condition",
            default="",
            metavar="REGEX",
            help=r"its first group, matched on trial_id, names the condition, as in '^(.*)_\d+$'",
        )
        add_json_option(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        from listen.imports.importing import import_answers

        imported = import_answers(
            options["file"],
            file_name=str(options["file"]),
            listener=options["listener"],
            condition=options["condition"],
            actor=command_line_actor(),
        )
        if not options["json"]:
            self.console.print(imported.summary)
        self.show(imported.study, as_json=options["json"])
