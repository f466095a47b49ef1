import os
import re
import shlex
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from earwitness.push.bundle import bundle
from earwitness.push.client import Server, ServerTrouble
from scoring.command import BaseCommand, add_json_option
from scoring.inputs.errors import InputError
lazy from scoring.batches.printing import print_batch, print_confirmation

TOKEN_VARIABLE = "EARWITNESS_TOKEN"


class Command(BaseCommand):
    help = (
        f"Send a sweep to a server, to be scored there. The token is read from {TOKEN_VARIABLE}. "
        "Exit status: 0 if scored, vetoes included; 2 if refused; 1 if the server failed or did not answer."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("sweep", type=Path, metavar="SWEEP.yaml")
        parser.add_argument("--to", required=True, metavar="URL", help="the server's address")
        parser.add_argument(
            "--confirm",
            nargs=2,
            metavar=("BATCH", "NAME"),
            help="send the clips rendered since that batch was scored, and confirm this candidate",
        )
        add_json_option(parser)

    def handle(self, *, sweep: Path, to: str, confirm: list[str] | None, json: bool, **options: Any) -> None:
        if confirm and not confirm[0].isdecimal():
            raise InputError("--confirm takes a batch's number, then a name, as in --confirm 3 cos")
        try:
            with bundle(sweep) as files:
                server = Server(to, _token(), lambda line: self.stderr.write(line, style_func=str))
                upload = {"sweep": files.sweep, "files": server.send(files.files)}
            if confirm:
                job = server.run(f"batches/{confirm[0]}/confirm", {"name": confirm[1], **upload})
                result = server.call("GET", f"confirmations/{job['confirmation']}")
            else:
                job = server.run("sweeps", upload)
                result = server.call("GET", f"batches/{job['batch']}")
        except ServerTrouble as error:
            raise CommandError("\n".join(error.args)) from error
        if json:
            self.print_json(result)
        elif confirm:
            print_confirmation(self.console, result)
        else:
            print_batch(self.console, result)
            for line in _next_steps(result, sweep, server.url):
                self.console.print(line, soft_wrap=True)


def _next_steps(batch: dict[str, Any], sweep: Path, url: str) -> Iterator[str]:
    yield f"\nOn the server: {url}/batches/{batch['batch']}/"
    if not batch["captions_approved"]:
        yield "A researcher must sign off its captions there before it can be promoted."
    for each in batch["candidates"]:
        if each["rank"] == 1 and not each["confirmation"]:
            command = ["earwitness", "push", sweep, "--to", url, "--confirm", batch["batch"], each["name"]]
            yield f"To confirm the leader: {shlex.join(map(str, command))}"


def _token() -> str:
    token = os.environ.get(TOKEN_VARIABLE, "").strip()
    if not re.fullmatch(r"[\w-]+", token, re.ASCII):
        raise InputError(
            f"Set {TOKEN_VARIABLE} to an API token. Make one on the server's API page, "
            "or there with: earwitness token add NAME"
        )
    return token
