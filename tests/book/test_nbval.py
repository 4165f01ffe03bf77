"""nbval really compares, and no notebook escapes it."""

import shutil
import subprocess
import sys

import pytest

from knn_course.publish import pages, recording

PAGE = """# A page

```{code-cell} ipython3
from pathlib import Path
shown, quoted = Path(r"%s").read_text().split()
shown
```

It says {eval}`f"{quoted}"`.
"""


def nbval(*arguments, folder):
    command = [sys.executable, "-m", "pytest", "--nbval", "-q", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout


def test_a_changed_output_or_number_in_the_prose_fails(tmp_path):
    shutil.copy(pages.ROOT / "conftest.py", tmp_path)
    for name in "same", "output", "prose":
        (tmp_path / name).write_text("1 2")
        (tmp_path / f"{name}.md").write_text(PAGE % (tmp_path / name), encoding="utf-8")
        recording.record(tmp_path / f"{name}.md")
    (tmp_path / "output").write_text("9 2")
    (tmp_path / "prose").write_text("1 9")
    report = nbval(folder=tmp_path)
    assert "2 failed, 4 passed" in report
    assert "FAILED output.md::Cell 0" in report
    assert "FAILED prose.md::Cell 1" in report


def test_code_that_was_not_recorded_is_refused(tmp_path):
    (tmp_path / "new.md").write_text(PAGE, encoding="utf-8")
    with pytest.raises(recording.StaleRecording, match="make record PAGES=book/new.md"):
        recording.replay(tmp_path / "new.md")


def test_every_page_is_in_the_table_of_contents():
    assert sorted(pages.in_order()) == sorted((pages.ROOT / "book").glob("*.md"))
    assert not list((pages.ROOT / "book").rglob("*.ipynb"))


def test_nbval_collects_every_notebook_and_every_recording_has_one():
    listed = nbval("--collect-only", "book", folder=pages.ROOT).splitlines()
    collected = {pages.ROOT / line.split("::")[0] for line in listed if "::" in line}
    with_header = {p for p in pages.in_order() if "kernelspec:" in p.read_text(encoding="utf-8")}
    assert collected == with_header
    recordings = (pages.ROOT / "book" / "recorded").iterdir()
    assert set(recordings) == set(map(recording.path_of, collected))
