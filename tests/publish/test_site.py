"""Building, on a book of two pages with the real configuration."""

import shutil
import subprocess
import sysconfig

import pytest

from knn_course.publish import PublishError, output, pages, site
from knn_course.publish.repository import Repository

LESSON = """---
jupytext: {text_representation: {extension: .md, format_name: myst}}
kernelspec: {name: python3, display_name: Python 3, language: python}
---

# 1. A lesson

```{code-cell} ipython3
from pathlib import Path
```

```{code-cell} ipython3
with open(r"FOLDER/runs", "a") as runs:
    runs.write("x")
answer = 84 // int(Path(r"FOLDER/divisor").read_text())
```

The answer is {eval}`f"{answer}"`.
"""


@pytest.fixture
def root(tmp_path):
    shutil.copytree(pages.ROOT / "book" / "_static", tmp_path / "book" / "_static")
    shutil.copy(pages.ROOT / "_config.yml", tmp_path)
    files = {
        "_toc.yml": "format: jb-book\nroot: book/index\n"
        "parts:\n- caption: Lessons\n  chapters:\n  - file: book/01-lesson\n",
        "book/index.md": "# Welcome\n\nRead [the lesson](01-lesson.md).\n",
        "book/01-lesson.md": LESSON.replace("FOLDER", str(tmp_path)),
        "divisor": "2",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_build_runs_each_page_once_and_a_failure_leaves_the_last_site_whole(root):
    out = root / "out"
    site.build(out, root=root)
    html = (out / "01-lesson.html").read_text(encoding="utf-8")
    assert "The answer is 42." in html
    assert "Download the notebook" in html
    assert "Colab" not in html
    assert "Report a mistake" not in html
    assert (root / "runs").read_text() == "x"

    before = contents(out)
    (root / "divisor").write_text("0")
    with pytest.raises(PublishError, match=r"(?s)01-lesson.md failed in cell 2.*ZeroDivisionError"):
        site.build(out, root=root)
    assert contents(out) == before


def test_a_warning_fails_the_build(root):
    (root / "book/index.md").write_text("# Welcome\n\nRead [this](nowhere.md).\n")
    with pytest.raises(PublishError, match="nowhere"):
        site.build(root / "out", root=root)
    assert not (root / "out").exists()


def test_plain_jupyter_book_builds_and_leaves_the_environments_notebooks_alone(root):
    (root / ".venv").mkdir()
    shutil.copy(root / "book/01-lesson.md", root / ".venv")
    scripts = sysconfig.get_path("scripts")
    subprocess.run(
        [shutil.which("jupyter-book", path=scripts), "build", "-W", "."], cwd=root, check=True
    )
    assert ">42<" in (root / "_build/html/book/01-lesson.html").read_text(encoding="utf-8")
    assert (root / "runs").read_text() == "x"


def folder_with(path, *names):
    for name in names:
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_text(path.name)
    return path


def test_only_files_of_an_earlier_build_are_replaced_or_removed(tmp_path):
    out = folder_with(tmp_path / "out", "CNAME", "images/mine.png")
    output.install(folder_with(tmp_path / "first", "index.html", "images/old.png"), out)
    output.install(folder_with(tmp_path / "second", "index.html"), out)
    found = {
        path.name: text for path, text in contents(out).items() if path.name != output.MANIFEST
    }
    assert found == {"CNAME": b"out", "mine.png": b"out", "index.html": b"second"}


def test_someone_elses_file_is_not_overwritten(tmp_path):
    out = folder_with(tmp_path / "out", "index.html")
    with pytest.raises(PublishError, match="not written by knn-course"):
        output.install(folder_with(tmp_path / "new", "a.html", "index.html"), out)
    assert contents(out) == {out / "index.html": b"out"}


@pytest.mark.parametrize("ending", ["", "/", ".git"])
def test_a_repository_url_as_people_paste_it(ending):
    assert Repository(f"https://github.com/OWNER/NAME{ending}").name == "OWNER/NAME"


def test_a_url_that_is_no_repository():
    with pytest.raises(PublishError, match="OWNER/NAME"):
        Repository('https://github.com/a/b" && echo')
