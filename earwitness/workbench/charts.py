"""One look for every chart, drawn once for the page and the download. Slow to import."""

import io
import threading
import warnings

import matplotlib
from django.http import HttpResponse
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.rcsetup import cycler

from earwitness.workbench.pages import chart
from scoring.outputs.text import printable

INK, MUTED, GRID = "#1b2428", "#56646b", "#dce1e3"
ACCENT, GOOD, WARN, BAD = "#128585", "#2e9150", "#c98500", "#d4453a"
# For series that only need telling apart; distinct under the common kinds of colour blindness.
SERIES = ["#128585", "#e08a00", "#5b7fe0", "#c7579b", "#7d9b1f", "#8d6fd1", "#b5653a", "#56a8d6"]
IN_THE_DARK = {INK: "#e5ebed", MUTED: "#9dabb2", GRID: "#2e3a40"}

matplotlib.rcParams.update(
    {
        "axes.axisbelow": True,
        "axes.edgecolor": GRID,
        "axes.grid": True,
        "axes.labelcolor": MUTED,
        "axes.prop_cycle": cycler(color=SERIES),
        "axes.spines.right": False,
        "axes.spines.top": False,
        "axes.titlelocation": "left",
        "axes.titlesize": 9,
        "axes.titleweight": "bold",
        "font.size": 9,
        "grid.color": GRID,
        "grid.linewidth": 0.6,
        "legend.frameon": False,
        "svg.fonttype": "none",
        "svg.hashsalt": "earwitness",
        "text.color": INK,
        "text.parse_math": False,  # a name with dollar signs is still a name
        "xtick.color": GRID,
        "xtick.labelcolor": MUTED,
        "ytick.color": GRID,
        "ytick.labelcolor": MUTED,
    }
)
# The browser sets the text, in fonts of its own.
warnings.filterwarnings("ignore", message="(?s)Glyph .* missing from font")

_drawing = threading.Lock()  # matplotlib's text layout is not thread-safe


def framed(
    width: float,
    height: float,
    *,
    left: float = 0.5,
    right: float = 0.15,
    top: float = 0.3,
    bottom: float = 0.5,
) -> tuple[Figure, Axes]:
    """In inches; a width of 5.6 fills one of a page's two columns.

    The margins are stated, because working them out would double the time that a chart takes.
    """
    figure = Figure(figsize=(width, height))
    axes = figure.add_axes(
        (left / width, bottom / height, 1 - (left + right) / width, 1 - (bottom + top) / height)
    )
    axes.locator_params(nbins=4)
    return figure, axes


def to_svg(figure: Figure) -> str:
    text = io.StringIO()
    with _drawing:
        figure.savefig(text, format="svg", transparent=True, metadata={"Date": None, "Creator": None})
    return printable(text.getvalue()).replace("</defs>", f"<style>{_page_style()}</style></defs>", 1)


def svg_response(figure: Figure) -> HttpResponse:
    return chart(to_svg(figure))


def _page_style() -> str:
    dark = "".join(
        f'[style*="{paint}: {light}"]{{{paint}:{colour}!important}}'
        for light, colour in IN_THE_DARK.items()
        for paint in ("fill", "stroke")
    )
    font = "text{font-family:Inter,system-ui,sans-serif!important}"
    return f"{font}@media (prefers-color-scheme:dark){{{dark}}}"
