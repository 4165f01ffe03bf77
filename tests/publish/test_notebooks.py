"""What `knn-course start` gives a student."""

import os
import re
import subprocess
import sys

import nbformat
import pytest

from knn_course import cli
from knn_course.publish import notebooks, pages


def start(folder, *options):
    return cli.main(["start", str(folder), *options])


@pytest.mark.parametrize("language", pages.languages())
def test_notebooks_read_cleanly(tmp_path, language):
    written = notebooks.hand_out(tmp_path, language).written
    chapters = {page.stem for page in pages.in_order() if page.stem[0].isdigit()}
    assert chapters <= {path.stem for path in written}
    for path in written:
        notebook = nbformat.read(path, 4)
        nbformat.validate(notebook)
        prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
        assert not re.findall(r"```\{|\{\w+\}`|^:\w+:|^: |\{\{\d", prose, re.MULTILINE), path
        for address in re.findall(r"\]\(([^)]+)\)", prose):
            assert address.startswith("http") or (tmp_path / address).is_file(), address
        source = pages.read(pages.ROOT / "book" / f"{path.stem}.md").cells
        visible = [c.source for c in source if c.cell_type == "code" and not pages.is_hidden(c)]
        code = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
        assert [cell for cell in code if "knn_course.set_language(" not in cell] == visible


def test_numbers_sources_and_captions_are_in_place(tmp_path):
    notebooks.hand_out(tmp_path)
    fish, distances = (
        " ".join(" ".join(cell.source for cell in nbformat.read(tmp_path / name, 4).cells).split())
        for name in ("04-scaling.ipynb", "03-distances.ipynb")
    )
    assert "longer than 15 cm" in fish
    assert "> **In this chapter**" in fish
    assert "_The query sits at the small end of the bream" in fish
    assert "```python def manhattan(" in distances


def test_starting_again_keeps_changed_notebooks_and_restores_missing_ones(tmp_path, capsys):
    assert start(tmp_path, "--no-launch") == 0
    (tmp_path / "04-scaling.ipynb").write_text("my work")
    (tmp_path / "03-distances.ipynb").unlink()
    capsys.readouterr()
    assert start(tmp_path, "--no-launch") == 0
    said = capsys.readouterr().out
    assert (tmp_path / "04-scaling.ipynb").read_text() == "my work"
    assert (tmp_path / "03-distances.ipynb").exists()
    assert re.findall(r"Kept your (\S+)\.", said) == ["04-scaling.ipynb"]


def test_start_opens_jupyterlab_on_the_first_chapter(tmp_path, monkeypatch):
    calls = []
    monkeypatch.setattr(subprocess, "call", lambda command, cwd: calls.append((command, cwd)) or 0)
    assert start(tmp_path) == 0
    [(command, folder)] = calls
    assert command[1:] == ["-m", "jupyterlab", "01-classification-vs-clustering.ipynb"]
    assert (folder / command[-1]).is_file()


def test_a_file_in_place_of_the_folder(tmp_path, capsys):
    (tmp_path / "notes").write_text("mine")
    assert start(tmp_path / "notes") == 1
    assert "Name a folder" in capsys.readouterr().err


def test_no_utf8_locale_is_assumed(tmp_path):
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    folder = tmp_path / "내 노트북"
    command = [sys.executable, "-m", "knn_course", "start", folder, "--no-launch"]
    subprocess.run(command, env=ascii_only, check=True)
    assert "Längelmävesi" in (folder / "04-scaling.ipynb").read_text(encoding="utf-8")
