"""What the reports share. Each is one HTML file that needs no script, link or request."""

from base64 import b64encode
from pathlib import Path

from django.contrib.staticfiles import finders


def stylesheets(*names: str) -> str:
    paths = [Path(str(finders.find(f"workbench/{name}"))) for name in ("site.css", *names)]
    return "".join(path.read_text(encoding="utf-8") for path in paths)


def embedded(svg: str | None) -> str:
    """As an image's address, and not as an element, so that its styles and ids stay its own."""
    return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}" if svg else ""
