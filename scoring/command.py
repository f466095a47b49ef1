"""What every `earwitness` command shares: refusing bad input, and printing."""

import json
from argparse import ArgumentParser
from functools import cached_property
from typing import Any, TextIO, cast

from django.core.management import base
lazy from django.db.models import Model, QuerySet
lazy from rich.console import Console

from scoring.inputs.errors import InputError
from scoring.outputs.text import printable
lazy from scoring.outputs.console import SafeConsole

INPUT_REFUSED = 2


class Refused(base.CommandError):
    """Django prints this class's name before the message."""


class _SafeOutput(base.OutputWrapper):
    def write(self, msg: str = "", *args: Any, **options: Any) -> None:  # type: ignore[override]
        super().write(printable(msg), *args, **options)


class BaseCommand(base.BaseCommand):
    # The checks import every view, and with them libraries that cost more than most commands do.
    requires_system_checks = []
    suppressed_base_arguments = {
        "--force-color",
        "--no-color",
        "--pythonpath",
        "--settings",
        "--traceback",
        "--verbosity",
        "--version",
    }

    def execute(self, *args: Any, **options: Any) -> str | None:
        self.stdout = _SafeOutput(options.pop("stdout", self.stdout._out))
        self.stderr = _SafeOutput(options.pop("stderr", self.stderr._out))
        self.stderr.style_func = None if options.get("no_color") else self.style.ERROR
        try:
            return super().execute(*args, **options)
        except InputError as error:
            raise Refused(str(error), returncode=INPUT_REFUSED) from error

    @cached_property
    def console(self) -> Console:
        """For tables. Markup is off, so that a name such as `[bold]` prints as it is."""
        # Piped output has no width to fit, and must not lose a column's end.
        width = None if self.stdout.isatty() else 200
        file = cast(TextIO, self.stdout._out)
        return SafeConsole(file=file, width=width, markup=False, emoji=False, highlight=False)

    def print_json(self, data: object) -> None:
        self.stdout.write(json.dumps(data, indent=2, allow_nan=False))


def add_json_option(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, for programs")


def find[M: Model](rows: QuerySet[M], number: int) -> M:
    """The row that a number on the command line names."""
    if row := rows.filter(pk=number).first():
        return row
    noun = rows.model._meta.verbose_name
    newest = ", ".join(str(pk) for pk in rows.order_by("-pk").values_list("pk", flat=True)[:5])
    known = f"The newest are: {newest}." if newest else "There is none yet in this data folder."
    raise InputError(f"There is no {noun} {number}. {known}")
