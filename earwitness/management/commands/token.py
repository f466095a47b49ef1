from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.models import User

from earwitness.accounts import researchers, tokens
from earwitness.models import Token
from scoring.command import BaseCommand
from scoring.inputs.errors import InputError


class Command(BaseCommand):
    help = "Make, revoke or list API tokens. `add` prints the secret alone, and only once."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("action", choices=["add", "revoke", "list"])
        parser.add_argument("name", nargs="?", help="what will use the token, such as gpu-box")
        parser.add_argument("--researcher", help="whose it is (default: the only researcher)")

    def handle(self, *, action: str, name: str | None, researcher: str | None, **options: Any) -> None:
        if action == "list":
            lines = map(_line, Token.objects.select_related("researcher"))
            self.stdout.write("\n".join(lines) or "No tokens yet. Run: earwitness token add NAME")
        elif name is None:
            raise InputError(f"Say which: earwitness token {action} NAME")
        elif action == "add":
            owner = researchers.named(researcher) if researcher else _only_researcher()
            self.stdout.write(tokens.create(owner, name))
        else:
            tokens.revoke(name)
            self.stdout.write(f"{name} is revoked.")


def _line(token: Token) -> str:
    used = f"last used {token.last_used:%Y-%m-%d %H:%M} UTC" if token.last_used else "never used"
    return f"{token.name}  ({token.researcher.username}, {used})"


def _only_researcher() -> User:
    users = list(User.objects.order_by("username"))
    if not users:
        raise InputError("A token belongs to a researcher. First run: earwitness researcher add NAME")
    if len(users) > 1:
        names = ", ".join(user.username for user in users)
        raise InputError(f"Say whose token it is, with --researcher and one of: {names}")
    return users[0]
