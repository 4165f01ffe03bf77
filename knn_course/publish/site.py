"""Build the website: run each page once, stage the results, and hand them to Jupyter Book."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
import yaml
from joblib import cpu_count
from nbformat import NotebookNode
from tqdm import tqdm

from knn_course.language import _
from knn_course.publish import PublishError, markup, notebooks, output, pages, probes, running
from knn_course.publish.repository import Repository


def build(out: Path, repository: Repository | None = None, root: Path = pages.ROOT) -> None:
    """Build the site in `out`. If anything fails, the site that was there stays whole."""
    output.check_free(out, {"index.html"})
    filled = _run_all(pages.in_order(root))
    with TemporaryDirectory() as scratch:
        stage = Path(scratch)
        _stage(stage, root, filled, repository)
        print("Laying out the pages", file=sys.stderr)
        site = _lay_out(stage)
        _add_downloads(site, root, filled, repository)
        output.install(site, out)


def _run_all(chosen: list[Path]) -> dict[Path, NotebookNode]:
    def run(page: Path) -> NotebookNode:
        return probes.fill_in(running.run(page)) if pages.has_code(page) else pages.read(page)

    with ThreadPoolExecutor(min(cpu_count(), 4)) as pool:
        done = tqdm(pool.map(run, chosen), "Running the pages", len(chosen), unit="page")
        return dict(zip(chosen, done, strict=True))


def _stage(
    stage: Path, root: Path, filled: dict[Path, NotebookNode], repository: Repository | None
) -> None:
    config = yaml.safe_load((root / "_config.yml").read_text(encoding="utf-8"))
    config["execute"]["execute_notebooks"] = "off"
    config["sphinx"]["config"]["include_patterns"] = ["*.ipynb"]
    (stage / "_config.yml").write_text(yaml.safe_dump(config), encoding="utf-8")
    toc = (root / "_toc.yml").read_text(encoding="utf-8").replace(": book/", ": ")
    (stage / "_toc.yml").write_text(toc, encoding="utf-8")
    shutil.copytree(root / "book" / "_static", stage / "book" / "_static")

    downloadable = notebooks.for_students(root)
    for page, notebook in filled.items():
        staged = nbformat.from_dict(notebook)
        staged.metadata = {"kernelspec": notebooks.KERNEL, "language_info": {"name": "python"}}
        for cell in staged.cells:
            if cell.cell_type == "markdown":
                cell.source = markup.for_site(cell.source, repository.url if repository else None)
        if page in downloadable and pages.has_code(page):
            title, _newline, rest = staged.cells[0].source.partition("\n")
            staged.cells[0].source = f"{title}\n\n{_links(page.stem, repository)}\n{rest}"
        nbformat.write(staged, stage / f"{page.stem}.ipynb")


def _links(name: str, repository: Repository | None) -> str:
    links = [(f'href="notebooks/{name}.ipynb" download', _("Download the notebook"))]
    if repository:
        colab = repository.colab(f"{name}.ipynb")
        links += [
            (f'href="{escape(colab)}"', _("Open in Colab")),
            (f'href="{escape(repository.report(name))}"', _("Report a mistake")),
        ]
    anchors = " ".join(f"<a {attributes}>{escape(text)}</a>" for attributes, text in links)
    return f'<p class="knn-links">{anchors}</p>\n'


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
        raise PublishError(f"Jupyter Book found problems:\n{problems}")
    site = stage / "_build" / "html"
    (site / ".buildinfo").unlink()
    return site


def _add_downloads(
    site: Path, root: Path, filled: dict[Path, NotebookNode], repository: Repository | None
) -> None:
    chosen = list(filter(pages.has_code, notebooks.for_students(root)))
    texts = {}
    for page in chosen:
        # A notebook that is downloaded alone has no neighbors to link to.
        texts[f"notebooks/{page.stem}.ipynb"] = notebooks.clean(filled[page], lambda name: None)
        if repository:
            in_colab = {other.stem: repository.colab(f"{other.stem}.ipynb") for other in chosen}
            texts[f"colab/{page.stem}.ipynb"] = notebooks.clean(
                filled[page], in_colab.get, repository.requirement
            )
    for name, text in texts.items():
        (site / name).parent.mkdir(exist_ok=True)
        (site / name).write_text(text, encoding="utf-8", newline="\n")
