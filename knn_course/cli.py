"""The `knn-course` command: arguments to calls."""

import argparse
import io
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from knn_course.publish import PublishError, notebooks


def main(arguments: list[str] | None = None) -> int:
    """Run a command, and give its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A console that lacks a letter should not stop the work.
        sys.stdout.reconfigure(errors="backslashreplace")
    options = _parser().parse_args(arguments)
    try:
        return options.command(options)
    except (PublishError, OSError) as error:
        print(f"knn-course: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("knn-course", description="A course on k-nearest neighbors.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    start = commands.add_parser("start", help="write the notebooks and open JupyterLab")
    start.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default="knn-notebooks",
        metavar="DIR",
        help="default: %(default)s",
    )
    start.add_argument("--no-launch", action="store_true", help="only write the notebooks")
    start.set_defaults(command=_start)

    build = commands.add_parser("build", help="run every chapter and build the website")
    build.add_argument(
        "--out", type=Path, default="_build/html", metavar="DIR", help="default: %(default)s"
    )
    build.add_argument(
        "--repository-url", metavar="URL", help="on GitHub; adds links to Colab and to its issues"
    )
    build.set_defaults(command=_build)
    return parser


def _start(options: argparse.Namespace) -> int:
    folder = options.folder.expanduser().resolve()
    if folder.is_file():
        raise PublishError(f"{folder} is a file. Name a folder for the notebooks.")
    result = notebooks.hand_out(folder)
    print(f"Notebooks in {folder}: {len(result.written)} new, {len(result.unchanged)} up to date.")
    for path in result.kept:
        print(f"Kept your {path.name}. For a fresh copy, rename it and run this again.")
    if options.no_launch:
        return 0
    _require("notebooks", "jupyterlab")
    first = next(page.stem for page in notebooks.for_students() if page.stem[0].isdigit())
    return subprocess.call([sys.executable, "-m", "jupyterlab", f"{first}.ipynb"], cwd=folder)


def _build(options: argparse.Namespace) -> int:
    _require("book", "jupyter_book", "sphinx-mathjax-offline", "brotli")
    from knn_course.publish import repository, site

    url, out = options.repository_url, options.out.expanduser().resolve()
    site.build(out, repository.Repository(url) if url else None)
    print(f"Open {out / 'index.html'}")
    return 0


def _require(extra: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise PublishError(f'This needs the {extra} extra. Run: pip install "knn-course[{extra}]"')
