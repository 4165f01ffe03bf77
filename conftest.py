"""Teach nbval, which knows only .ipynb files, to run the chapters against their recordings."""

import os
from collections import defaultdict
from unittest import mock

import matplotlib
import pytest
from nbval.plugin import IPyNbCell, IPyNbFile, find_metadata_tags

from knn_course.publish import pages, recording, running

matplotlib.use("Agg")


def pytest_configure(config):
    # Whatever kernel is registered as "python3" may belong to another environment.
    config.option.nbval_current_env = not config.option.nbval_kernel_name


def pytest_collection_modifyitems(items):
    # The website takes longest. Started first, it runs beside everything else.
    items.sort(key=lambda item: item.path.name != "test_website.py")


def pytest_collect_file(file_path, parent):
    if parent.config.option.nbval and file_path.suffix == ".md" and pages.has_code(file_path):
        return Chapter.from_parent(parent, path=file_path)


class Chapter(IPyNbFile):
    def setup(self):
        with mock.patch.dict(os.environ, running.KERNEL_ENVIRONMENT):
            super().setup()

    def collect(self):
        try:
            self.nb = recording.replay(self.path)
        except recording.StaleRecording as error:
            raise self.CollectError(str(error)) from None
        # Recordings hold the plain-text form of each output.
        self.skip_compare += ("text/html", "text/markdown")
        code_cells = [cell for cell in self.nb.cells if cell.cell_type == "code"]
        for number, cell in enumerate(code_cells):
            options = defaultdict(bool, find_metadata_tags(cell.metadata), check=True)
            item = IPyNbCell.from_parent(
                self, name=f"Cell {number}", cell_num=number, cell=cell, options=options
            )
            item.add_marker(pytest.mark.chapter)
            yield item
