"""A Sphinx extension that makes the stock theme light and free of errors."""

import re
import shutil
from importlib.resources import files
from pathlib import Path
from typing import Any

from fontTools.subset import Subsetter
from fontTools.ttLib import TTFont
from sphinx.application import Sphinx


def setup(app: Sphinx) -> dict[str, bool]:
    app.config.mathjax_path = "mathjax/tex-chtml.js"
    app.connect("html-page-context", _drop_unused_assets, priority=900)
    app.connect("build-finished", _finish)
    return {"parallel_read_safe": True, "parallel_write_safe": True}


def _drop_unused_assets(app: Sphinx, page: str, template: str, context: Any, tree: Any) -> None:
    # Thebe's scripts also declare one constant twice, which is an error on every page.
    unused = re.compile("thebe|design|toggle", re.IGNORECASE)
    for kind in "script_files", "css_files":
        context[kind][:] = [
            asset
            for asset in context[kind]
            if not unused.search(f"{asset.filename} {asset.attributes.get('body', '')}")
        ]


def _finish(app: Sphinx, error: Exception | None) -> None:
    if error is None and app.builder.format == "html":
        _copy_mathjax(Path(app.outdir) / "_static" / "mathjax")
        _slim_icons(Path(app.outdir))
        _drop_search_index(Path(app.outdir))


def _drop_search_index(site: Path) -> None:
    """The theme puts the whole index on every page, though only the search page reads it."""
    for page in set(site.rglob("*.html")) - {site / "search.html"}:
        html = re.sub(rb'<script src="[./]*searchindex\.js"></script>', b"", page.read_bytes())
        page.write_bytes(html)


def _copy_mathjax(target: Path) -> None:
    """Serve math from the site itself, with only the parts of MathJax that pages can load."""
    source = Path(str(files("sphinx-mathjax-offline"))) / "static" / "mathjax"
    for folder in "output/chtml", "input/tex/extensions":
        shutil.copytree(source / folder, target / folder, dirs_exist_ok=True)
    shutil.copyfile(source / "tex-chtml.js", target / "tex-chtml.js")


def _slim_icons(site: Path) -> None:
    """Replace 700 kB of icons with a font of the few that the pages use."""
    static = site / "_static"
    (static / "scripts" / "fontawesome.js").write_bytes(b"")
    css = (static / "styles" / "pydata-sphinx-theme.css").read_text(encoding="utf-8")
    html = "".join(page.read_text(encoding="utf-8") for page in site.rglob("*.html"))
    names = "|".join(set(re.findall(r"\bfa-[a-z-]+", html)))
    glyphs = re.findall(
        rf'(?:\.(?:{names})\b(?!-)[^{{}}]*\{{[^}}"]*|--pst-[\w-]+:\s*)"([^"]+)"', css
    )
    path = static / "vendor" / "fontawesome" / "webfonts" / "fa-solid-900.woff2"
    font, subsetter = TTFont(path), Subsetter()
    subsetter.populate(
        unicodes=[int(glyph[1:], 16) if glyph[0] == "\\" else ord(glyph[0]) for glyph in glyphs]
    )
    subsetter.subset(font)
    font.save(path)
