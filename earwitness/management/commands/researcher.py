from argparse import ArgumentParser
from typing import Any

from axes.utils import reset as end_lockouts
from django.contrib.auth.models import User

from earwitness.accounts import researchers
from scoring.command import BaseCommand
from scoring.inputs.errors import InputError


class Command(BaseCommand):
    help = "Add, remove or list researchers, or give one a new generated password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("action", choices=["add", "remove", "reset", "list"])
        parser.add_argument("name", nargs="?")

    def handle(self, *, action: str, name: str | None, **options: Any) -> None:
        if action == "list":
            names = User.objects.order_by("username").values_list("username", flat=True)
            self.stdout.write("\n".join(names) or "Nobody yet. Run: earwitness researcher add NAME")
        elif name is None:
            raise InputError(f"Say whom: earwitness researcher {action} NAME")
        elif action == "add":
            self.print_login(name, researchers.add(name))
        elif action == "reset":
            self.print_login(name, researchers.reset_password(researchers.named(name)))
            end_lockouts(username=name)
        else:
            researchers.named(name).delete()
            self.stdout.write(f"{name} can no longer log in, and their API tokens are gone.")

    def print_login(self, name: str, password: str) -> None:
        self.stdout.write(f"Name:     {name}\nPassword: {password}\nChange it on the Researchers page.")
