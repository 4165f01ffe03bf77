"""Run a chapter, along with the expressions in its prose."""

import os
import re
from tempfile import TemporaryDirectory

from ipykernel.kernelspec import get_kernel_dict
from jupyter_client.kernelspec import KernelSpec
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from knn_course.publish import PublishError, probes

# Chapters run side by side, and would otherwise fight over the cores. And whether a progress
# bar appears depends on the machine, so it must not become part of a page.
KERNEL_ENVIRONMENT = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "TQDM_DISABLE": "1"}


class ChapterError(PublishError):
    """A cell of a chapter failed."""


class _ThisPython(AsyncKernelManager):
    """Whatever kernel is registered as "python3" may belong to another environment."""

    @property
    def kernel_spec(self) -> KernelSpec:
        return KernelSpec(**get_kernel_dict(extra_arguments=["--log-level=ERROR"]))


def run(source: NotebookNode, name: str) -> NotebookNode:
    """Run a page in an empty folder, and give it back with its probes and outputs."""
    notebook = probes.add(source)
    started = []
    with TemporaryDirectory() as folder:
        client = NotebookClient(
            notebook,
            timeout=300,
            kernel_manager_class=_ThisPython,
            coalesce_streams=True,
            record_timing=False,
            on_cell_execute=lambda cell, cell_index: started.append(cell),
        )
        try:
            return client.execute(cwd=folder, env=os.environ | KERNEL_ENVIRONMENT)
        except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
            cause = re.sub(r"\x1b\[[\d;]*m", "", str(error))
            cell = sum(not probes.is_probe(cell) for cell in started)
            where = "the prose after cell" if probes.is_probe(started[-1]) else "cell"
            raise ChapterError(f"{name} failed in {where} {cell}.\n{cause}") from None
