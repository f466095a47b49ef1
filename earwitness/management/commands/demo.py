import shlex
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.urls import reverse

from earwitness import home
from earwitness.demo import building
from earwitness.server import serving
from listen.models import Study
from scoring.command import BaseCommand
from scoring.contract.survey.results import NAME as SURVEY
from scoring.inputs.errors import InputError
from scoring.models import Batch

STUDIES = {
    Study.Kind.FULL: ("ears against scores", "Listener:"),
    Study.Kind.SYSTEMS: ("a MUSHRA study", "MUSHRA:"),
}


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
        if survey := Batch.objects.filter(contract=SURVEY).order_by("pk").first():
            self.say(f"  a survey of renders: {site.url}{reverse('batch', args=[survey.pk])}")
        for kind, (title, _) in STUDIES.items():
            if study := building.simulated_study(kind):
                self.say(f"  {title}, by simulated listeners: {site.url}{reverse('ears', args=[study.pk])}")
        for kind, (_, label) in STUDIES.items():
            if listener := building.waiting_listener(kind):
                self.say(f"{label:13}{listener.link}")
        self.say(
            f"\nFor commands on the demo's data: export EARWITNESS_HOME={shlex.quote(str(settings.HOME))}"
        )
        self.say("Ctrl+C stops the server.")
        site.run(with_worker=True)

    def say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()
