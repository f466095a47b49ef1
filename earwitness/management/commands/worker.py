import sys
from argparse import ArgumentParser
from typing import Any

from scoring.command import BaseCommand


class Command(BaseCommand):
    help = "Run background jobs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--until-stdin-closes", action="store_true")

    def handle(self, *, until_stdin_closes: bool, **options: Any) -> None:
        import os
        import threading

        from django.core.management import call_command

        def stop_with_parent() -> None:
            sys.stdin.read()
            os._exit(0)

        if until_stdin_closes:
            threading.Thread(target=stop_with_parent, daemon=True).start()
        call_command("db_worker", reload=False, verbosity=0, skip_checks=True)
