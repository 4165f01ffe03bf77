"""What each chapter printed when it was last recorded. nbval compares a fresh run with it.

Record again with `python -m knn_course.publish.recording [PAGE ...]`.
"""

import json
import sys
from pathlib import Path
from typing import Any

from nbformat import NotebookNode, from_dict

from knn_course.publish import PublishError, pages, probes


class StaleRecording(PublishError):
    """A chapter's code is not the code that was recorded."""


def path_of(page: Path) -> Path:
    """Give the file that holds a page's recording."""
    return page.parent / "recorded" / f"{page.stem}.json"


def record(page: Path) -> None:
    """Run a page and keep its outputs as text."""
    from knn_course.publish.running import run

    cells = [
        {"source": cell.source.splitlines(), "outputs": [_as_text(out) for out in cell.outputs]}
        for cell in _code_cells(run(pages.read(page), page.name))
    ]
    path_of(page).parent.mkdir(exist_ok=True)
    text = json.dumps(cells, indent=1, ensure_ascii=False) + "\n"
    path_of(page).write_text(text, encoding="utf-8", newline="\n")


def replay(page: Path) -> NotebookNode:
    """Give a page with its probes and its recorded outputs, without running anything."""
    notebook, path = probes.add(pages.read(page)), path_of(page)
    recorded = json.loads(path.read_text(encoding="utf-8")) if path.exists() else []
    cells = _code_cells(notebook)
    if [cell.source.splitlines() for cell in cells] != [cell["source"] for cell in recorded]:
        raise StaleRecording(
            f"The code of {page.name} differs from its recording. "
            f"Run: make record PAGES=book/{page.name}"
        )
    for count, (cell, saved) in enumerate(zip(cells, recorded, strict=True), start=1):
        # nbval compares nothing in a cell that has no execution count.
        cell.execution_count = count
        cell.outputs = [from_dict(_as_output(output)) for output in saved["outputs"]]
    return notebook


def _code_cells(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def _as_text(output: NotebookNode) -> dict[str, Any]:
    if output.output_type == "stream":
        return {output.name: output.text.split("\n")}
    if output.output_type == "error":
        return {"error": [output.ename, output.evalue]}
    return {"display": output.data["text/plain"].split("\n")}


def _as_output(saved: dict[str, Any]) -> dict[str, Any]:
    [(kind, lines)] = saved.items()
    if kind == "error":
        return {"output_type": "error", "ename": lines[0], "evalue": lines[1], "traceback": []}
    if kind == "display":
        return {"output_type": "display_data", "data": {"text/plain": "\n".join(lines)}}
    return {"output_type": "stream", "name": kind, "text": "\n".join(lines)}


if __name__ == "__main__":
    for page in map(Path, sys.argv[1:]) if sys.argv[1:] else pages.in_order():
        if pages.has_code(page):
            print(f"Recording {page.name}")
            record(page)
