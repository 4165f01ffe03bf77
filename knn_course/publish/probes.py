"""Numbers in prose. A probe is an extra code cell that prints a passage's {eval} expressions."""

import copy

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from knn_course.publish.pages import EVAL


def add(notebook: NotebookNode) -> NotebookNode:
    """Copy a notebook, with a probe after each prose cell that holds expressions."""
    probed = copy.deepcopy(notebook)
    cells, probed.cells = probed.cells, []
    for cell in cells:
        probed.cells.append(cell)
        expressions = EVAL.findall(cell.source) if cell.cell_type == "markdown" else []
        if expressions:
            source = "\n".join(f"print({expression})" for expression in expressions)
            probed.cells.append(new_code_cell(source, metadata={"expressions": expressions}))
    return probed


def is_probe(cell: NotebookNode) -> bool:
    """Tell whether `add` put this cell there."""
    return "expressions" in cell.metadata
