import io
from argparse import ArgumentParser
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from listen.models import Study
from scoring.command import BaseCommand, find
from scoring.inputs.errors import InputError
from scoring.models import Batch
from scoring.outputs.files import write_whole
from scoring.outputs.spreadsheets import UTF8_MARK
lazy from earwitness.workbench.batches.downloads import BATCH_EXPORTS
lazy from earwitness.workbench.ears.downloads import STUDY_EXPORTS


class Command(BaseCommand):
    help = "Write a batch's scores or report, or a study's answers or verdicts."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "what",
            choices=[
                "scores",
                "metric",
                "report",
                "answers",
                "verdicts",
                "differences",
                "participants",
                "metrics",
                "ranking",
                "points",
            ],
            help="of a batch: scores, metric (each side's effect, as run,side,value) or report. "
            "Of a study: answers, verdicts (as html, its report), differences between its systems, "
            "participants (everyone who came, what they are owed, and their questionnaire), "
            "metrics (how well each agrees with the answers), their ranking as a table, or their points",
        )
        parser.add_argument("number", type=int, help="the batch's or the study's number")
        parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="default: print it")
        parser.add_argument(
            "--format",
            choices=["csv", "json", "html", "md", "tex"],
            help="default: as FILE's name ends; else CSV, where there is a choice",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        output: Path | None = options["output"]
        form = options["format"] or (output.suffix[1:].lower() if output else "")
        name = _file_name(options["what"], form, [*BATCH_EXPORTS, *STUDY_EXPORTS])
        content: str | Iterable[str]
        if name in BATCH_EXPORTS:
            content = BATCH_EXPORTS[name](find(Batch.objects.all(), options["number"]))
        else:
            content = STUDY_EXPORTS[name](find(Study.objects.all(), options["number"]))
        if output is None:
            self._print([content] if isinstance(content, str) else content)
        else:
            write_whole(output, content)
            self.stdout.write(f"Wrote {output}")

    def _print(self, pieces: Iterable[str]) -> None:
        """Sent to a file with `>`, it is what --output writes. A program in a pipe gets no UTF-8 mark."""
        if isinstance(stream := self.stdout._out, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", newline="")
        is_file = self.stdout.seekable() and not self.stdout.isatty()
        for piece in pieces:
            self.stdout.write(piece if is_file else piece.removeprefix(UTF8_MARK), ending="")


def _file_name(what: str, form: str, names: list[str]) -> str:
    forms = sorted(name.removeprefix(f"{what}.") for name in names if name.startswith(f"{what}."))
    if form and form not in forms:
        raise InputError(f"{what} cannot be written as {form}. Give --format {' or '.join(forms)}.")
    return f"{what}.{form or forms[0]}"
