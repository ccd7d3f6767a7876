"""A report as one HTML file, which needs no network and runs no script."""

from pathlib import Path

from markupsafe import Markup
from wcwidth import iter_graphemes

from cluck.assets import drawing_files
from cluck.engine.own_pictures import is_own
from cluck.lab.report.tags import tag

FOLDER = Path(__file__).parent
META = Markup(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">"""
    '<meta name="cluck-report-format" content="1">'
)


def stylesheet() -> str:
    """For a report inside Cluck's page, from which it takes its colours."""
    return (FOLDER / "report.css").read_text(encoding="utf-8")


def document(language: str, title: str, *body: Markup) -> str:
    styles = Markup((FOLDER / "page.css").read_text(encoding="utf-8") + stylesheet())
    head = tag("head", META, tag("title", title), tag("style", styles))
    html = tag("html", head, tag("body", *body), lang=language)
    return f"<!doctype html>\n{html}\n"


def picture(name: str, source: str) -> Markup:
    """A thing's picture on a square tile: a drawing such as `cards/fox`, an emoji, or else its initial."""
    if "/" in source:
        figure = drawing(source)
    else:
        emoji = "" if is_own(source) else source
        sign = emoji or next(iter_graphemes(name.strip().upper()), "")
        figure = tag(
            "text", sign, x=50, y=72, font_size=62, font_weight=800, text_anchor="middle", fill="#3b2417"
        )
    return tag("svg", tag("rect", width=100, height=100, fill="#ffe9b8"), figure, viewBox="0 0 100 100")


def drawing(name: str) -> Markup:
    svg = drawing_files()[name].read_text(encoding="utf-8")
    return Markup(svg.replace(' xmlns="http://www.w3.org/2000/svg"', ""))
