"""A Sphinx extension for what an edition needs beyond its pages' prose."""

import re
from typing import Any

from sphinx.application import Sphinx
from sphinx.search.en import SearchEnglish
from sphinx.util.logging import getLogger

from knn_course import language
from knn_course.language import N_, _
from knn_course.publish import pages

# The theme's own Korean lacks these, or garbles them.
THEME_MESSAGES = (
    N_("Back to top"),
    N_("Collapse Sidebar"),
    N_("Color mode"),
    N_("Contents"),
    N_("Dark"),
    N_("Expand Sidebar"),
    N_("Light"),
    N_("Search this book..."),
    N_("Skip to main content"),
    N_("System Settings"),
    N_("Toggle primary sidebar"),
    N_("Toggle secondary sidebar"),
)


class SearchKorean(SearchEnglish):
    """Korean joins particles and compounds to a word, so index the parts of each word too."""

    lang = "ko"

    def split(self, input: str) -> list[str]:
        parts = [
            word[start:end]
            for word in re.findall(r"[가-힣]+", input)
            for start in range(len(word))
            for end in range(start + 2, min(start + 6, len(word)) + 1)
        ]
        return [*re.findall(r"[가-힣]+|[^\W가-힣]+", input), *parts]


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_search_language(SearchKorean)
    app.connect("builder-inited", _speak)
    app.connect("autodoc-process-docstring", _translate_docstring, priority=100)
    app.connect("html-page-context", _translate_page, priority=900)
    return {"parallel_read_safe": True, "parallel_write_safe": True}


def _speak(app: Sphinx) -> None:
    language.set_language(app.config.language)
    names = app.builder.templates.environment.globals
    names["gettext"] = _ours_first(names["gettext"])


def _ours_first(theirs: Any) -> Any:
    return lambda text: _(text) if text in THEME_MESSAGES else theirs(text)


def _translate_docstring(app: Sphinx, *details: Any) -> None:
    lines = details[-1]
    prose, examples = pages.split_docstring("\n".join(lines))
    if prose and language.current() != "en" and _(prose) == prose:
        getLogger(__name__).warning("No translation of the docstring of %s", details[1])
    lines[:] = f"{_(prose)}\n\n{examples}".split("\n")


def _translate_page(app: Sphinx, page: str, template: str, context: Any, tree: Any) -> None:
    context["translate"] = _ours_first(context["translate"])
    context["theme_search_bar_text"] = _("Search this book...")
    for code, folder in context.get("editions", {}).items():
        link = f'\n<link rel="alternate" hreflang="{code}" href="{folder}{page}.html">'
        context["metatags"] = context.get("metatags", "") + link
