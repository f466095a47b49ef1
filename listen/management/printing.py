"""Studies and their plans, for the terminal."""

from typing import TYPE_CHECKING

from listen.models import Study
from listen.studies.manage import usable_links
from listen.studies.plan import Outlook, PowerTable

if TYPE_CHECKING:
    from rich.console import Console

NAMES_SHOWN = 12


def print_outlook(console: "Console", plan: Outlook) -> None:
    more = len(plan.conditions) - NAMES_SHOWN
    console.print(f"On trial: {', '.join(plan.conditions[:NAMES_SHOWN])}{f' and {more} more' * (more > 0)}.")
    share = f", with up to {plan.subset} of each condition's pairs" if plan.subset else ""
    console.print(f"Each listener takes {plan.trials} trials{share}, in about {plan.minutes} min.")
    print_notes(console, plan.notes)
    for table in plan.power:
        _print_power(console, table)


def _print_power(console: "Console", power: PowerTable) -> None:
    from rich import box
    from rich.table import Table

    console.print(f"\n{power.summary}")
    table = Table("True accuracy", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for count in power.listeners:
        table.add_column("1 listener" if count == 1 else str(count), justify="right")
    for accuracy, row in power.rows.items():
        table.add_row(f"{accuracy}%", *(f"{chance:.0%}" for chance in row))
    console.print(table)


def print_notes(console: "Console", notes: list[str]) -> None:
    for note in notes:
        console.print(f"Note: {note}", style="yellow")


def print_study(console: "Console", study: Study) -> None:
    whose = "Give everybody this link" if study.open_link else "Give each listener one link"
    console.print(f"\nStudy {study.pk} is ready. {whose}, and keep `earwitness serve` running:")
    console.print("\n".join(usable_links(study)), soft_wrap=True)
    console.print(f"Afterwards, run: earwitness verdicts {study.pk}")
