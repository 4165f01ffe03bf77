"""Find the book's pages and read them as notebooks."""

import re
from pathlib import Path

import jupytext
import yaml
from nbformat import NotebookNode

from knn_course.language import LANGUAGES

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the course inside the package. In a checkout it lies beside it.
ROOT = _PACKAGE / "course" if (_PACKAGE / "course").is_dir() else _PACKAGE.parent

EVAL = re.compile(r"\{eval\}`([^`]+)`")


def in_order(root: Path = ROOT) -> list[Path]:
    """List the pages as the table of contents does."""
    toc = yaml.safe_load((root / "_toc.yml").read_text(encoding="utf-8"))
    chapters = [chapter["file"] for part in toc["parts"] for chapter in part["chapters"]]
    return [root / f"{name}.md" for name in [toc["root"], *chapters]]


def languages(root: Path = ROOT) -> list[str]:
    """List the editions: English, and each language that has a folder in the book."""
    return [code for code in LANGUAGES if code == "en" or (root / "book" / code).is_dir()]


def has_code(page: Path) -> bool:
    """Tell whether a page is a notebook."""
    return "```{code-cell}" in page.read_text(encoding="utf-8")


def read(page: Path) -> NotebookNode:
    """Read any page as a notebook. A page without code is all prose cells."""
    return jupytext.reads(page.read_text(encoding="utf-8"), fmt="md:myst")


def is_hidden(cell: NotebookNode) -> bool:
    """Tell whether a cell only checks the prose, and is never shown."""
    return "remove-cell" in cell.metadata.get("tags", [])


def split_docstring(docstring: str) -> tuple[str, str]:
    """Give a docstring's prose, which the API reference translates, and its examples."""
    prose, prompt, examples = docstring.partition(">>>")
    return prose.strip(), prompt + examples
