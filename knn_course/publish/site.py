"""Build the website: run each page once per edition, and hand the results to Jupyter Book."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from joblib import cpu_count
from nbformat import NotebookNode
from tqdm import tqdm

from knn_course.publish import PublishError, output, pages, passages, probes, running
from knn_course.publish.edition import Edition, folder_of
from knn_course.publish.repository import Repository


def build(out: Path, repository: Repository | None = None, root: Path = pages.ROOT) -> None:
    """Build the site in `out`. If anything fails, the site that was there stays whole."""
    output.check_free(out, {"index.html"})
    languages = pages.languages(root)
    # All of it is translated first, so that a stale passage fails before the slow part.
    sources = {
        (language, page): passages.translated(pages.read(page), page, language)
        for language in languages
        for page in pages.in_order(root)
    }

    def run(job: tuple[str, Path]) -> NotebookNode:
        language, page = job
        if not pages.has_code(page):
            return sources[job]
        return probes.fill_in(running.run(sources[job], folder_of(language) + page.name))

    with TemporaryDirectory() as scratch, ThreadPoolExecutor(min(cpu_count(), 4)) as pool:
        done = tqdm(pool.map(run, sources), "Running the pages", len(sources), unit="page")
        filled = dict(zip(sources, done, strict=True))
        site, stages = Path(scratch, "site"), [Path(scratch, language) for language in languages]
        for language, stage in zip(languages, stages, strict=True):
            ran = {page: filled[language, page] for page in pages.in_order(root)}
            edition = Edition(language, ran, root, repository)
            edition.stage(stage)
            edition.write_downloads(site)
        built = tqdm(pool.map(_lay_out, stages), "Laying them out", len(stages), unit="edition")
        for language, html in zip(languages, built, strict=True):
            shutil.copytree(html, site / folder_of(language), dirs_exist_ok=True)
        output.install(site, out)


def _lay_out(stage: Path) -> Path:
    # In a process of its own, since Sphinx changes global state.
    command = [sys.executable, "-c", "from jupyter_book.cli.main import main; main()"]
    command += ["build", "--quiet", "--warningiserror", "--keep-going", str(stage)]
    done = subprocess.run(
        command, capture_output=True, encoding="utf-8", env=os.environ | {"PYTHONUTF8": "1"}
    )
    if done.returncode:
        problems = done.stderr.split("Traceback (most recent call last)")[0].strip() or done.stderr
        problems = problems.replace(f"{stage}{os.sep}", "")
        raise PublishError(f"Jupyter Book found problems ({stage.name}):\n{problems}")
    html = stage / "_build" / "html"
    (html / ".buildinfo").unlink()
    return html
