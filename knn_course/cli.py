"""The `knn-course` command: arguments to calls."""

import argparse
import io
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from knn_course.analysis import study
from knn_course.analysis.document import check_destination
from knn_course.analysis.flags import as_flags
from knn_course.language import LANGUAGES, _, speaking
from knn_course.publish import PublishError

READ_OPTIONS = ("encoding", "sep", "decimal", "header", "sheet", "as_text")


def main(arguments: list[str] | None = None) -> int:
    """Run a command, and give its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A console that lacks a letter should not stop the work.
        sys.stdout.reconfigure(errors="backslashreplace")
    options = _parser().parse_args(arguments)
    try:
        with speaking(getattr(options, "lang", "en")):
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
    _add_language(start)
    start.set_defaults(command=_start)

    build = commands.add_parser("build", help="run every chapter and build the website")
    build.add_argument(
        "--out", type=Path, default="_build/html", metavar="DIR", help="default: %(default)s"
    )
    build.add_argument(
        "--repository-url", metavar="URL", help="on GitHub; adds links to Colab and to its issues"
    )
    build.set_defaults(command=_build)

    _add_study(commands.add_parser("study", help="see how well KNN predicts a column of your file"))
    return parser


def _add_study(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="CSV, TSV, text or xlsx")
    parser.add_argument("--target", required=True, metavar="COLUMN", help="the column to predict")
    parser.add_argument("--report", type=Path, metavar="PAGE", help="also write an HTML page")
    parser.add_argument(
        "--task", help="classification or regression; by default the target decides"
    )
    for flag, purpose in ("--drop", "leave a column out"), ("--keep", "use a column regardless"):
        parser.add_argument(flag, action="append", metavar="COLUMN", help=f"{purpose}; repeatable")
    reading = parser.add_argument_group(
        "reading the file", "worked out if not given", argument_default=argparse.SUPPRESS
    )
    reading.add_argument("--encoding", help="such as utf-8 or cp949")
    reading.add_argument("--sep", help='what stands between cells, such as ";" or tab')
    reading.add_argument("--decimal", help='"." or ","')
    reading.add_argument(
        "--header", type=line_number, metavar="LINE", help="the line with the names, or none"
    )
    reading.add_argument("--sheet", help="its name, or its number from 1")
    reading.add_argument(
        "--as-text", action="append", metavar="COLUMN", help="read a column as labels; repeatable"
    )
    _add_language(parser)
    parser.set_defaults(command=_study)


def _add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", choices=LANGUAGES, default="en", help="default: %(default)s")


def line_number(text: str) -> int | None:
    """Read the value of --header. argparse shows this function's name if it fails."""
    return None if text.lower() == "none" else int(text)


def _study(options: argparse.Namespace) -> int:
    reading = {name: getattr(options, name) for name in READ_OPTIONS if name in options}
    choices = {"task": options.task, "drop": options.drop, "keep": options.keep}
    page = options.report and options.report.expanduser()
    try:
        if page:
            check_destination(page, options.file.expanduser())
        result = study(options.file, options.target, **choices, **reading)
    except ValueError as error:
        raise PublishError(as_flags(" ".join(str(error).splitlines()))) from None
    except MemoryError:
        raise PublishError("There is not enough memory. Use fewer rows or columns.") from None
    report = result.report().reworded(as_flags)
    print(report)
    if page:
        page.write_text(report.page(), encoding="utf-8", errors="backslashreplace")
        print("", _("The report is in {path}.").format(path=page), sep="\n")
    return 0


def _start(options: argparse.Namespace) -> int:
    from knn_course.publish import notebooks  # Slow to import, and `study` has no use for it.

    folder = options.folder.expanduser().resolve()
    if folder.is_file():
        raise PublishError(f"{folder} is a file. Name a folder for the notebooks.")
    result = notebooks.hand_out(folder, options.lang)
    summary = _("Notebooks in {folder}: {new} new, {same} up to date.")
    print(summary.format(folder=folder, new=len(result.written), same=len(result.unchanged)))
    for path in result.kept:
        kept = _("Kept your {name}. For a fresh copy, rename it and run this again.")
        print(kept.format(name=path.name))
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
