"""Numbers in prose. A probe is an extra code cell that prints a passage's {eval} expressions."""

import copy
import re
from itertools import pairwise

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


def fill_in(probed: NotebookNode) -> NotebookNode:
    """Copy a notebook whose probes have outputs, with the values in the prose and no probes."""
    filled = copy.deepcopy(probed)
    for prose, probe in pairwise(filled.cells):
        if is_probe(probe):
            printed = "".join(output.text for output in probe.outputs).splitlines()
            for expression, value in zip(probe.metadata.expressions, printed, strict=True):
                as_text = re.sub(r"[\\`*_$<\[\]|~]", r"\\\g<0>", value)
                prose.source = prose.source.replace(f"{{eval}}`{expression}`", as_text)
    filled.cells = [cell for cell in filled.cells if not is_probe(cell)]
    return filled


def is_probe(cell: NotebookNode) -> bool:
    """Tell whether `add` put this cell there."""
    return "expressions" in cell.metadata
