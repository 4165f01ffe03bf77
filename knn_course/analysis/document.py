"""Lay a report out: as text, as HTML in a notebook, or as a page of its own."""

from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass, replace
from html import escape
from pathlib import Path
from typing import Self

from knn_course import language
from knn_course.analysis.figures import Figure
from knn_course.reports import Part, Report

# How an earlier report is recognized, and so the only kind of file that may be replaced.
OPENING = "<!DOCTYPE html>\n<!-- Written by knn-course study -->\n"

PAGE = """\
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
<main>
<h1>{title}</h1>
{body}
</main>
</body>
</html>
"""
# Notebooks strip style sheets, so what matters there is set on the elements.
URGENT = ' style="border-left: 6px solid #D55E00; padding: 1px 1em; background: #D55E001A"'
SCROLLS = 'style="overflow-x: auto" tabindex="0"'


@dataclass(repr=False, eq=False)
class Section(Report):
    """A heading, sentences and tables, and perhaps a figure or code."""

    title: str
    content: list[Part]
    figure: Figure | None = None
    code: str = ""
    urgent: bool = False

    def parts(self) -> list[Part]:
        return self.content

    def text(self) -> str:
        """Give it all but the figure."""
        heading = f"{'!!' if self.urgent else '=='} {self.title}"
        return "\n\n".join(filter(None, [heading, repr(self), self.code]))

    def html(self, level: int) -> str:
        """Give it with a heading of this level, and the figure embedded."""
        pieces = [
            f"<h{level}>{escape(self.title)}</h{level}>",
            f"<div {SCROLLS}>{self._repr_html_()}</div>",
        ]
        if self.figure:
            source = f"data:image/png;base64,{b64encode(self.figure.png()).decode()}"
            alt = escape(self.figure.alt)
            pieces.append(f'<img src="{source}" alt="{alt}" style="max-width: 100%">')
        if self.code:
            pieces.append(f"<pre {SCROLLS}><code>{escape(self.code)}</code></pre>")
        return "\n".join([f"<section{URGENT if self.urgent else ''}>", *pieces, "</section>"])


@dataclass(repr=False, eq=False)
class Document:
    """A title and sections."""

    title: str
    sections: list[Section]

    def __repr__(self) -> str:
        return "\n\n".join([self.title, *(section.text() for section in self.sections)])

    def _repr_html_(self) -> str:
        return (
            '<div class="knn-study tex2jax_ignore mathjax_ignore">\n'
            f"<h3>{escape(self.title)}</h3>\n{self._body(level=4)}\n</div>"
        )

    def page(self) -> str:
        """Give one HTML page that needs no other file and no network."""
        return OPENING + PAGE.format(
            language=language.current(),
            title=escape(self.title),
            style=Path(__file__).with_name("page.css").read_text(encoding="utf-8"),
            body=self._body(level=2),
        )

    def reworded(self, reword: Callable[[str], str]) -> Self:
        """Give a copy with each sentence passed through a function."""
        sections = [
            replace(old, content=[reword(p) if isinstance(p, str) else p for p in old.content])
            for old in self.sections
        ]
        return replace(self, sections=sections)

    def _body(self, level: int) -> str:
        return "\n".join(section.html(level) for section in self.sections)


def check_destination(report: Path, source: Path) -> None:
    """Refuse to write a page over anything but an earlier one."""
    if report.exists() and source.exists() and report.samefile(source):
        raise ValueError(f"{report} is the file to study. Give --report another name.")
    if (report.exists() or report.is_symlink()) and not _is_report(report):
        raise ValueError(f"{report} exists and is not an earlier report. Give --report a new name.")
    if not report.parent.is_dir():
        raise ValueError(f"There is no folder {report.parent}. Make it, or change --report.")


def _is_report(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open(encoding="utf-8", errors="replace") as file:
        return file.read(len(OPENING)) == OPENING
