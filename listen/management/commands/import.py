from argparse import ArgumentParser
from dataclasses import fields
from pathlib import Path
from typing import Any

from listen.imports.entries import ImportOptions
from listen.management.commands import verdicts
from listen.methods import SYSTEM_METHODS
from listen.models import Study
from scoring.actor import command_line_actor
from scoring.command import add_json_option, find
lazy from listen.design.system_files import find_systems
lazy from listen.imports.importing import import_answers


class Command(verdicts.Command):
    help = (
        "Read answers that another tool collected, and show their results. It takes webMUSHRA's mushra.csv "
        "and paired_comparison.csv, and tables of listener,system,item,rating or a,b,choice or "
        "listener,condition,correct. Importing the same answers again adds nothing."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("file", type=Path, help="the CSV file")
        add(
            "--method",
            type=str.lower,
            choices=SYSTEM_METHODS,
            help="the test that a table of ratings came from",
        )
        add("--reference", metavar="SYSTEM", help="the reference, by which MUSHRA's listeners are screened")
        add("--listener", metavar="COLUMN", help="the column that names the listener")
        add(
            "--condition",
            metavar="REGEX",
            help=r"its first group, matched on trial_id, names the condition, as in '^(.*)_\d+$'",
        )
        add("--item", metavar="REGEX", help="its first group, matched on trial_id, names the item")
        add(
            "--skip",
            metavar="REGEX",
            help="leave out the items or trial ids that it matches, such as practice",
        )
        add("--into", type=int, metavar="STUDY", help="add the file's new sessions to this imported study")
        add("--clips", type=Path, metavar="FOLDER", help="a folder of audio for each system, to attach")
        add("--pattern", default="", help="where the clips are in it; by default {system}/{item}.wav")
        add_json_option(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        imported = import_answers(
            options["file"],
            file_name=str(options["file"]),
            options=ImportOptions(**{each.name: options[each.name] or "" for each in fields(ImportOptions)}),
            into=None if options["into"] is None else find(Study.objects.all(), options["into"]),
            clips=options["clips"] and find_systems([options["clips"]], options["pattern"]),
            actor=command_line_actor(),
        )
        if not options["json"]:
            self.console.print(imported.summary)
        elif imported.dropped:
            self.stderr.write(imported.summary)
        self.show(imported.study, as_json=options["json"])
