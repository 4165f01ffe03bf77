"""Move a finished site into its folder, touching only files that an earlier build put there."""

import shutil
from pathlib import Path

from knn_course.publish import PublishError

MANIFEST = ".knn-course-files"


def check_free(out: Path, names: set[str]) -> None:
    """Refuse to overwrite a file that no build wrote."""
    if out.exists() and not out.is_dir():
        raise PublishError(f"{out} is a file. Give --out a folder.")
    # A plain `jupyter-book build` writes to the same folder, and leaves this mark.
    if (out / ".buildinfo").exists():
        return
    for name in sorted(names - _written_before(out)):
        if (out / name).exists():
            raise PublishError(
                f"{out / name} was not written by knn-course, and the site would replace it. "
                "Move it away, or give --out another folder."
            )


def install(site: Path, out: Path) -> None:
    """Copy the site to `out`, and remove what the last build wrote and this one did not."""
    names, before = _files_in(site), _written_before(out)
    check_free(out, names)
    out.mkdir(parents=True, exist_ok=True)
    # Listed first, so that the next build still knows its own files if this one is cut short.
    _remember(out, names | before)
    shutil.copytree(site, out, dirs_exist_ok=True, copy_function=shutil.copyfile)
    for name in (before - names) & _files_in(out):
        (out / name).unlink()
    _remember(out, names)


def _files_in(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def _written_before(out: Path) -> set[str]:
    manifest = out / MANIFEST
    return set(manifest.read_text(encoding="utf-8").splitlines()) if manifest.exists() else set()


def _remember(out: Path, names: set[str]) -> None:
    (out / MANIFEST).write_text("\n".join(sorted(names)), encoding="utf-8")
