"""Tables and colours for the terminal. The only escape codes that reach it are Rich's own."""

from collections.abc import Iterable
from typing import Any

from rich.console import Console, ConsoleOptions, RenderableType
from rich.segment import Segment
from rich.text import Text

from scoring.outputs.text import printable


class SafeConsole(Console):
    def render_str(self, text: str, **options: Any) -> Text:
        """Strings are mended before they are measured, so that columns still line up."""
        return super().render_str(printable(text), **options)

    def render(self, renderable: RenderableType, options: ConsoleOptions | None = None) -> Iterable[Segment]:
        for segment in super().render(renderable, options):
            yield segment if segment.control else segment._replace(text=printable(segment.text))
