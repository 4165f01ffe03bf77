"""Chapters as ordinary notebooks, which read cleanly in JupyterLab, VS Code and Colab."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from knn_course.publish import markup, pages, passages, probes, recording

METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
    "language_info": {"name": "python"},
}
REFERENCE_PAGES = ("glossary", "credits")


def for_students(root: Path = pages.ROOT) -> list[Path]:
    """List the pages that students get as notebooks."""
    _front_page, *rest = pages.in_order(root)
    chosen = [page for page in rest if pages.has_code(page) or page.stem in REFERENCE_PAGES]
    return [page for page in chosen if page.stem != "instructors"]


def clean(
    filled: NotebookNode, address_of: Callable[[str], str | None], install: str | None = None
) -> str:
    """Give the text of an .ipynb file, from a page whose numbers are filled in."""
    cells = [new_code_cell(f'%pip install --quiet "{install}"')] if install else []
    for cell in filled.cells:
        if cell.cell_type == "markdown":
            cells.append(new_markdown_cell(markup.plain(cell.source, address_of)))
        elif not pages.is_hidden(cell):
            cells.append(new_code_cell(cell.source))
            if "raises-exception" in cell.metadata.get("tags", []):
                cells[-1].metadata.tags = ["raises-exception"]
            if "mystnb" in cell.metadata:
                caption = cell.metadata.mystnb.figure.caption.strip()
                cells.append(new_markdown_cell(f"_{caption}_"))
    for number, cell in enumerate(cells):
        cell.id = f"cell-{number}"  # Random ids would make an untouched notebook look changed.
    return nbformat.writes(new_notebook(cells=cells, metadata=METADATA)) + "\n"


@dataclass
class HandOut:
    """What `hand_out` did with each file."""

    written: list[Path] = field(default_factory=list)
    unchanged: list[Path] = field(default_factory=list)
    kept: list[Path] = field(default_factory=list)


def hand_out(folder: Path, language: str = "en") -> HandOut:
    """Write the notebooks that the folder lacks. Nothing is run, and nothing is overwritten."""
    chosen, result = for_students(), HandOut()
    siblings = {page.stem: f"{page.stem}.ipynb" for page in chosen}
    folder.mkdir(parents=True, exist_ok=True)
    for page in chosen:
        notebook = passages.translated(recording.replay(page), page, language)
        content = clean(probes.fill_in(notebook), siblings.get).encode()
        path = folder / siblings[page.stem]
        try:
            with path.open("xb") as file:
                file.write(content)
            result.written.append(path)
        except FileExistsError:
            (result.unchanged if path.read_bytes() == content else result.kept).append(path)
    return result
