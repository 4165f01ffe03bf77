"""The course in one language, after it has run: what Jupyter Book gets, and the downloads."""

import copy
import shutil
from dataclasses import dataclass
from html import escape
from pathlib import Path

import nbformat
import yaml
from nbformat import NotebookNode

from knn_course.language import LANGUAGES, _, speaking
from knn_course.publish import markup, notebooks, pages
from knn_course.publish.repository import Repository


def folder_of(language: str) -> str:
    """Give an edition's place in the site, ready to stand before a file name."""
    return "" if language == "en" else f"{language}/"


@dataclass
class Edition:
    """Every page in one language, with its outputs and with the numbers in its prose."""

    language: str
    filled: dict[Path, NotebookNode]
    root: Path
    repository: Repository | None

    def stage(self, folder: Path) -> None:
        """Write a Jupyter Book that has nothing left to run."""
        shutil.copytree(self.root / "book" / "_static", folder / "book" / "_static")
        with speaking(self.language):
            for name, settings in ("_config.yml", self._config()), ("_toc.yml", self._toc()):
                (folder / name).write_text(yaml.safe_dump(settings), encoding="utf-8")
            for page in self.filled:
                nbformat.write(self._staged(page), folder / f"{page.stem}.ipynb")

    def write_downloads(self, site: Path) -> None:
        """Write each notebook once to download and, given a repository, once for Colab."""
        here, texts = folder_of(self.language), {}
        for page in self._downloadable():
            name, filled = f"{page.stem}.ipynb", self.filled[page]
            # A notebook that is downloaded alone has no neighbors to link to.
            texts[f"{here}notebooks/{name}"] = notebooks.clean(filled, lambda other: None)
            if self.repository:
                texts[f"colab/{here}{name}"] = notebooks.clean(
                    filled, self._in_colab().get, self.repository.requirement
                )
        for name, text in texts.items():
            (site / name).parent.mkdir(parents=True, exist_ok=True)
            (site / name).write_text(text, encoding="utf-8", newline="\n")

    def _downloadable(self) -> list[Path]:
        return list(filter(pages.has_code, notebooks.for_students(self.root)))

    def _in_colab(self) -> dict[str, str]:
        if not self.repository:
            return {}
        here, address = folder_of(self.language), self.repository.colab
        return {page.stem: address(f"{here}{page.stem}.ipynb") for page in self._downloadable()}

    def _editions(self) -> dict[str, str]:
        """Give the way from this edition's folder to each edition's."""
        up = "../" if folder_of(self.language) else ""
        return {language: up + folder_of(language) for language in pages.languages(self.root)}

    def _config(self) -> dict:
        config = yaml.safe_load((self.root / "_config.yml").read_text(encoding="utf-8"))
        config["title"] = _(config["title"])
        config["execute"]["execute_notebooks"] = "off"
        config["html"]["extra_footer"] = _(config["html"]["extra_footer"])
        if self.language != "en":
            config["html"]["extra_footer"] += " " + _(
                "This edition was translated by a language model."
            )
        config["sphinx"]["config"] |= {
            "include_patterns": ["*.ipynb"],
            "language": self.language,
            "html_context": {"editions": self._editions(), "default_mode": "auto"},
        }
        return config

    def _toc(self) -> dict:
        text = (self.root / "_toc.yml").read_text(encoding="utf-8")
        toc = yaml.safe_load(text.replace(": book/", ": "))
        for part in toc["parts"]:
            part["caption"] = _(part["caption"])
        return toc

    def _staged(self, page: Path) -> NotebookNode:
        staged = copy.deepcopy(self.filled[page])
        staged.metadata = notebooks.METADATA
        url = self.repository.url if self.repository else None
        for cell in staged.cells:
            if cell.cell_type == "markdown":
                cell.source = markup.for_site(cell.source, url)
        title, _newline, rest = staged.cells[0].source.partition("\n")
        staged.cells[0].source = f"{title}\n\n{self._links(page)}\n\n{rest}"
        return staged

    def _links(self, page: Path) -> str:
        links = []
        if page in self._downloadable():
            links.append((f"notebooks/{page.stem}.ipynb", " download", _("Download the notebook")))
        if address := self._in_colab().get(page.stem):
            links.append((address, "", _("Open in Colab")))
        if self.repository:
            address = self.repository.report(folder_of(self.language) + page.stem)
            links.append((address, "", _("Report a mistake")))
        for code, folder in self._editions().items():
            if code != self.language:
                attributes = f' lang="{code}" hreflang="{code}"'
                links.append((f"{folder}{page.stem}.html", attributes, LANGUAGES[code]))
        anchors = (f'<a href="{escape(to)}"{more}>{escape(text)}</a>' for to, more, text in links)
        return f'<p class="knn-links">{" ".join(anchors)}</p>'
