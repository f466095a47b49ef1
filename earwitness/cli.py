"""The `earwitness` command: Django's management commands, over a data folder that sets itself up."""

import os
import sys

COMMANDS = {
    "Try it": {
        "demo": "render, score and serve a demo, in a data folder of its own",
        "selftest": "check that each known cheat trips the right gate",
    },
    "Score": {
        "init": "draft a sweep file from a folder of renders",
        "plan": "list the renders that a sweep still lacks",
        "onboard": "check that a concept has a direction (G0), before training",
        "score": "score a sweep, and store it as a batch",
        "push": "send a sweep to a server, to be scored there",
        "confirm": "check a passed candidate on holdout seeds and a long render",
        "concept": "show a concept, revise its measurement, or sign off its captions",
        "repool": "check whether a leaderboard holds on its critical frames",
    },
    "Listen": {
        "study": "build a listening test from batches or from pairs of clips",
        "promote": "promote a batch's best candidate, and make its sentinel",
        "verdicts": "show what the listeners heard, beside the scores",
        "compare": "test a metric against a study's answers",
        "import": "read answers that another tool collected",
        "export": "write scores, answers, verdicts or a report to a file",
    },
    "Run a server": {
        "serve": "serve the workbench and the listening tests",
        "worker": "run background jobs",
        "researcher": "add, remove or list researchers, or set a password",
        "token": "make, revoke or list API tokens",
        "backup": "write all data to one file",
        "restore": "bring a backup back",
        "doctor": "find missing or altered clips",
        "delete": "delete a batch, and free its clips",
    },
}


def main() -> None:
    arguments = sys.argv[1:]
    if arguments in ([], ["-h"], ["--help"], ["help"]):
        print(usage())
        return
    os.environ["DJANGO_SETTINGS_MODULE"] = "earwitness.settings"

    import django
    from django.core.management import execute_from_command_line

    from earwitness.database import migrate_if_needed

    django.setup()
    if arguments[0] != "makemigrations":
        migrate_if_needed()
    execute_from_command_line(["earwitness", *arguments])


def usage() -> str:
    lines = ["usage: earwitness COMMAND [options]    (earwitness COMMAND --help says more)"]
    for group, commands in COMMANDS.items():
        lines += ["", f"{group}:", *(f"  {name:<12}{summary}" for name, summary in commands.items())]
    return "\n".join(lines)
