"""A concept's sentinel evidence, with its watch and alarm lines."""

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from earwitness.workbench.charts import ACCENT, BAD, MUTED, WARN, framed
from listen.sentinels.status import ConceptState
from listen.stats.drift import ALARM, WATCH


def draw_evidence(state: ConceptState) -> Figure:
    figure, axes = framed(5.6, 2.8, right=0.55, top=0.2)
    for level, name, colour in ((WATCH, "watch", WARN), (ALARM, "alarm", BAD)):
        axes.axhline(level, color=colour, linewidth=1, linestyle="--")
        axes.text(1.01, level, name, color=colour, va="center", transform=axes.get_yaxis_transform())
    evidence = [reading.evidence for reading in state.readings]
    axes.plot(range(1, len(evidence) + 1), evidence, color=ACCENT, marker="o", markersize=4.5)
    for clearance in state.clearances:
        place = 0.5 + sum(reading.finished <= clearance.created for reading in state.readings)
        axes.axvline(place, color=MUTED, linewidth=0.9, linestyle=":")
        axes.text(place, 1.01, "cleared", color=MUTED, ha="center", transform=axes.get_xaxis_transform())
    axes.set(
        xlabel=f"{'Simulated sentinels' if state.simulated else 'Sentinels'}, in order of finishing",
        ylabel="Evidence of drift",
        xlim=(0.4, max(len(evidence), 5) + 0.6),
        ylim=(-0.25, 1.1 * max([ALARM + 1, *evidence])),
    )
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    return figure
