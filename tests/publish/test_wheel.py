"""The wheel works alone, in a fresh environment outside the checkout."""

import subprocess
import sys
import venv

from knn_course.publish import pages

RUN = """
import nbclient, nbformat
notebook = nbclient.execute(nbformat.read("04-scaling.ipynb", 4))
print(*(out.get("text", "") for cell in notebook.cells for out in cell.get("outputs", [])))
"""


def run(*command, folder, fails=False):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    assert bool(done.returncode) == fails, done.stderr
    return done


def test_a_student_installs_the_wheel_starts_and_runs_a_notebook(tmp_path, monkeypatch):
    # Compiling only what is imported, and only once, is the quickest way through.
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, pages.ROOT, folder=tmp_path)
    [wheel] = tmp_path.glob("*.whl")
    venv.create(tmp_path / "env")
    scripts = tmp_path / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", tmp_path / "env", "install", "--no-compile"]
    pinned = ["--constraint", pages.ROOT / "requirements.txt"]
    run(*pip, *pinned, wheel, "nbclient", "ipykernel", folder=tmp_path)

    for extra, arguments in ("notebooks", ["start", "내 notebooks"]), ("book", ["build"]):
        refusal = run(scripts / "knn-course", *arguments, folder=tmp_path, fails=True).stderr
        assert refusal.count("\n") == 1
        assert f'pip install "knn-course[{extra}]"' in refusal
    run(scripts / "knn-course", "start", "내 notebooks", "--no-launch", folder=tmp_path)
    printed = run(scripts / "python", "-c", RUN, folder=tmp_path / "내 notebooks").stdout
    assert "our fish: smelt" in printed
    assert "our fish: bream" in printed
