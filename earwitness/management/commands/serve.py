from argparse import ArgumentParser
from typing import Any

lazy from django.contrib.auth.models import User

from earwitness.server import serving
from scoring.command import BaseCommand


class Command(BaseCommand):
    help = "Serve the workbench and the listening tests, and run background jobs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        serving.add_address_options(parser)
        parser.add_argument("--no-worker", action="store_true", help="leave jobs to `earwitness worker`")

    def handle(self, *, host: str, port: int, no_worker: bool, **options: Any) -> None:
        site = serving.Site(host, port)
        self.stdout.write(f"Earwitness is at {site.url}/  (Ctrl+C stops it)")
        if not User.objects.filter(is_active=True).exists():
            self.stdout.write(
                "Nobody can log in yet. In another terminal, run: earwitness researcher add NAME"
            )
        self.stdout.flush()
        site.run(with_worker=not no_worker)
