"""Studies and their plans, for the terminal."""

from collections.abc import Iterable

lazy from rich import box
lazy from rich.console import Console
lazy from rich.table import Table

from listen.models import Study
from listen.notes import listed
from listen.results.wording import counted
from listen.studies.manage import usable_links
from listen.studies.plan import Outlook


def print_outlook(console: Console, plan: Outlook) -> None:
    console.print(f"On trial: {listed(plan.conditions)}.")
    whose = "of the tests" if plan.resolution else "of each condition's pairs"
    share = f", with up to {plan.subset} {whose}" if plan.subset else ""
    console.print(f"Each listener takes {plan.trials} trials{share}, in about {plan.minutes} min.")
    print_notes(console, plan.notes)
    for power in plan.power:
        console.print(f"\n{power.summary} {power.advice}".rstrip())
        rows = {f"{accuracy}%": [f"{chance:.0%}" for chance in row] for accuracy, row in power.rows.items()}
        _print_by_listeners(console, "True accuracy", power.listeners, rows)
    if resolution := plan.resolution:
        console.print(f"\n{resolution.summary} {resolution.advice}".rstrip())
        gaps = ["none" if gap is None else f"{gap:g}" for gap in resolution.by_listeners.values()]
        _print_by_listeners(console, "", resolution.by_listeners, {resolution.label: gaps})


def _print_by_listeners(
    console: Console, title: str, listeners: Iterable[int], rows: dict[str, list[str]]
) -> None:
    table = Table(title, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for place, count in enumerate(listeners):
        table.add_column(str(count) if place else counted(count, "listener"), justify="right")
    for name, cells in rows.items():
        table.add_row(name, *cells)
    console.print(table)


def print_notes(console: Console, notes: list[str]) -> None:
    for note in notes:
        console.print(f"Note: {note}", style="yellow")


def print_study(console: Console, study: Study) -> None:
    whose = "Give everybody this link" if study.open_link else "Give each listener one link"
    console.print(f"\nStudy {study.pk} is ready. {whose}, and keep `earwitness serve` running:")
    names = {listener.link: listener.label for listener in study.listeners.exclude(label="")}
    for link in usable_links(study):
        console.print(f"{link}  {names.get(link, '')}".rstrip(), soft_wrap=True)
    console.print(f"Afterwards, run: earwitness verdicts {study.pk}")
