import shlex
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.urls import reverse

from earwitness import home
from earwitness.demo import building
from earwitness.server import serving
from scoring.command import BaseCommand
from scoring.inputs.errors import InputError


class Command(BaseCommand):
    help = "Render, score and serve a demo. It keeps its data in a folder of its own, and resumes from there."

    def add_arguments(self, parser: ArgumentParser) -> None:
        serving.add_address_options(parser)

    def handle(self, *, host: str, port: int, **options: Any) -> None:
        if not (settings.HOME / home.DEMO_MARK).exists():
            raise InputError("Run this as `earwitness demo`, which keeps the demo away from real data.")
        site = serving.Site(host, port)
        building.build_once(self.say)
        self.say(f"\nResearcher:  {site.url}/")
        self.say(f"  name:      {building.DEMO.name}\n  password:  {building.new_password()}")
        if study := building.simulated_study():
            self.say(
                f"  ears against scores, by simulated listeners: {site.url}{reverse('ears', args=[study.pk])}"
            )
        if listener := building.waiting_listener():
            self.say(f"Listener:    {listener.link}")
        self.say(
            f"\nFor commands on the demo's data: export EARWITNESS_HOME={shlex.quote(str(settings.HOME))}"
        )
        self.say("Ctrl+C stops the server.")
        site.run(with_worker=True)

    def say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()
