"""The `earwitness` command: Django's management commands, over a data folder that sets itself up."""

import atexit
import gc
import io
import os
import signal
import sys
from contextlib import ExitStack
lazy from importlib.metadata import version

lazy import django
lazy from django.core.management import BaseCommand, get_commands, load_command_class

lazy from earwitness import locks
lazy from earwitness.database import migrate_if_needed
lazy from earwitness.failures import explain
lazy from earwitness.home import cache_folder, enter_demo
lazy from scoring.audio.workers.head_start import analyse_ahead, hash_ahead
lazy from scoring.audio.workers.local import load_libraries, start_processes
lazy from scoring.inputs.errors import InputError, suggestion
lazy from scoring.outputs.text import printable

COMMANDS = {
    "Try it": {
        "demo": "render, score and serve a demo, in a data folder of its own",
        "examples": "write the files that the tutorials use",
        "selftest": "check that each known cheat trips the right gate",
    },
    "Score": {
        "survey": "rank the sliders in a folder of renders, with no sweep file",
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
# They measure many clips, which repays starting a process for each core.
MEASURING = {"score", "confirm", "onboard", "survey"}
REFUSED, INTERRUPTED = 2, 130


def main() -> None:
    arguments = sys.argv[1:]
    if isinstance(sys.stdout, io.TextIOWrapper):  # names may be in any script, and the terminal may not
        sys.stdout.reconfigure(errors="backslashreplace")
    if arguments in ([], ["-h"], ["--help"], ["help"]):
        print(usage())
    elif arguments == ["--version"]:
        print("earwitness", version("earwitness"))
    else:
        _exit_after(arguments)


def _exit_after(arguments: list[str]) -> None:
    """Taking every module apart adds a tenth to a short command, so one that succeeds skips that step."""
    atexit.register(os._exit, 0)  # before any other handler is registered, so that it runs after them
    status = 1
    try:
        status = run(arguments)
    finally:
        if status:
            atexit.unregister(os._exit)
    sys.exit(status)


def run(arguments: list[str]) -> int:
    """The exit status. What is wrong with the machine gets a message; a bug keeps its traceback."""
    try:
        _execute([arguments[1], "--help"] if arguments[0] == "help" else arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        print("\nInterrupted.", file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:  # as under `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Exception as error:
        if not (message := explain(error)):
            raise
        print(printable(message), file=sys.stderr)
        return REFUSED
    return 0


def _execute(arguments: list[str]) -> None:
    name, wants_help = arguments[0], not {"-h", "--help"}.isdisjoint(arguments)
    # Loading makes many objects and little garbage, so collecting would only slow it, and the exit too.
    gc.disable()
    # Measuring keeps every core busy, so threads that BLAS started would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if not wants_help:
        _start_early(name, arguments[1:])
    if name == "push":  # it runs on the rendering machine, which needs no data folder
        _run_loaded(load_command_class("earwitness", name), arguments)
        return
    if name == "demo":
        enter_demo()
    os.environ["DJANGO_SETTINGS_MODULE"] = "earwitness.settings"

    django.setup()
    if name not in get_commands():
        nearest = suggestion(name, (each for group in COMMANDS.values() for each in group))
        raise InputError(f"earwitness has no command {name!r}.{nearest} `earwitness --help` lists them.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it tidies up, as after Ctrl+C
    with ExitStack() as stack:
        if name != "makemigrations" and not wants_help:
            if name != "restore":
                stack.enter_context(locks.holding(locks.IN_USE, shared=True))
            migrate_if_needed()
        _run_loaded(load_command_class(get_commands()[name], name), arguments)


def _start_early(name: str, arguments: list[str]) -> None:
    """Processes are forked before any thread or connection exists, and work while Django loads."""
    if name == "push":
        hash_ahead(arguments)
    elif name == "worker" and sys.platform == "linux":  # on Windows, its stdin could hang the processes
        load_libraries()
        start_processes()
    elif name in MEASURING:
        hash_ahead(arguments, cache_folder())
        analyse_ahead()
        start_processes()


def _run_loaded(command: BaseCommand, arguments: list[str]) -> None:
    gc.freeze()
    gc.enable()
    command.run_from_argv(["earwitness", *arguments])


def usage() -> str:
    lines = ["usage: earwitness COMMAND [options]    (earwitness COMMAND --help says more)"]
    for group, commands in COMMANDS.items():
        lines += ["", f"{group}:", *(f"  {name:<12}{summary}" for name, summary in commands.items())]
    return "\n".join(lines)
