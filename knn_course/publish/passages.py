"""Cut a page's prose into passages, and put translated ones in their place."""

import copy
import re
from collections.abc import Callable
from pathlib import Path

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from knn_course.language import read_catalog
from knn_course.publish import PublishError, pages
from knn_course.publish.markup import ADMONITION

_FENCE = re.compile(r"(^```.*?^```$)", re.MULTILINE | re.DOTALL)
_FORMULA_WITHOUT_WORDS = re.compile(r"\$\$(?:(?!\\text).)*\$\$", re.DOTALL)
PLACEHOLDER = re.compile(r"\{\{(\d+)\}\}")


def catalog_of(page: Path, language: str) -> Path:
    """Give the file that holds a page's prose in another language."""
    return page.parent / language / f"{page.stem}.po"


def listed(page: Path) -> list[str]:
    """List a page's passages. Computed values appear as {{1}}, {{2}} and so on."""
    found: list[str] = []

    def note(passage: str) -> str:
        found.append(passage)
        return passage

    _rewrite(pages.read(page), note)
    return found


def translated(notebook: NotebookNode, page: Path, language: str) -> NotebookNode:
    """Copy a notebook with its prose in this language. The code cells stay as they are."""
    if language == "en":
        return notebook
    path = catalog_of(page, language)
    catalog = read_catalog(path) if path.exists() else {}

    def look_up(passage: str) -> str:
        if passage not in catalog:
            raise PublishError(
                f"{language}/{path.name} has no current translation of {passage[:80]!r}. "
                "Run `make catalogs`, then translate what it lists."
            )
        return catalog[passage]

    result = _rewrite(notebook, look_up)
    if page.stem == "glossary":
        opening, *entries = re.split(r"\n\n(?=.+\n: )", result.cells[0].source)
        result.cells[0].source = "\n\n".join([opening, *sorted(entries)])
    kinds = [cell.cell_type for cell in result.cells]
    if "code" in kinds:
        switch = f'import knn_course\n\nknn_course.set_language("{language}")'
        at = kinds.index("code")
        # Where a page hides its code, it hides this too.
        tags = [tag for tag in result.cells[at].metadata.get("tags", []) if tag == "remove-input"]
        result.cells.insert(at, new_code_cell(switch, metadata={"tags": tags}))
    return result


def _rewrite(notebook: NotebookNode, change: Callable[[str], str]) -> NotebookNode:
    result = copy.deepcopy(notebook)
    for cell in result.cells:
        if cell.cell_type == "markdown":
            cell.source = _rewrite_markdown(cell.source, change)
        elif figure := cell.metadata.get("mystnb"):
            figure.figure.caption = change(figure.figure.caption.strip())
            figure.image.alt = change(figure.image.alt.strip())
    return result


def _rewrite_markdown(text: str, change: Callable[[str], str]) -> str:
    blocks = []
    for piece in _FENCE.split(text):
        if box := ADMONITION.fullmatch(piece):
            title, body = change(box["title"]), _rewrite_markdown(box["body"], change)
            blocks.append(f"```{{admonition}} {title}\n:class: {box['kind']}\n\n{body}\n```")
        elif piece.startswith("```"):
            blocks.append(piece)
        else:
            paragraphs = filter(None, map(str.strip, re.split(r"\n\s*\n", piece)))
            blocks += [_rewrite_passage(paragraph, change) for paragraph in paragraphs]
    return "\n\n".join(blocks)


def _rewrite_passage(passage: str, change: Callable[[str], str]) -> str:
    if _FORMULA_WITHOUT_WORDS.fullmatch(passage):
        return passage
    roles = [match[0] for match in pages.EVAL.finditer(passage)]
    numbered = pages.EVAL.sub(lambda match: f"{{{{{roles.index(match[0]) + 1}}}}}", passage)
    return PLACEHOLDER.sub(lambda match: roles[int(match[1]) - 1], change(numbered))
