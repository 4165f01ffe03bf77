"""What there is to translate, and which gettext catalog holds each message.

`python -m knn_course.publish.catalogs` brings the catalogs up to date with the English.
"""

import ast
import inspect
import pkgutil
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path

import yaml
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from knn_course import practice
from knn_course.language import LANGUAGES, LOCALE, read_catalog
from knn_course.practice import quizzing
from knn_course.publish import pages, passages

PACKAGE = LOCALE.parent


def wanted(language: str) -> dict[Path, list[str]]:
    """Give each of a language's catalogs, with the messages that it should hold."""
    catalogs = {passages.catalog_of(p, language): passages.listed(p) for p in pages.in_order()}
    seen: set[str] = set()
    for name, message in _package_messages():
        # The package's catalogs are merged when it runs, so each message belongs to just one.
        if message not in seen:
            seen.add(message)
            catalogs.setdefault(LOCALE / language / f"{name}.po", []).append(message)
    return {path: list(dict.fromkeys(messages)) for path, messages in catalogs.items()}


def untranslated(path: Path, messages: list[str]) -> list[str]:
    """List the messages that have no translation, or only one of an older English text."""
    done = read_catalog(path) if path.exists() else {}
    return [message for message in messages if message not in done]


def update(path: Path, messages: list[str], language: str) -> None:
    """Rewrite a catalog. A changed message keeps its old translation, marked fuzzy."""
    template, catalog = Catalog(), Catalog(language)
    for message in messages:
        template.add(message)
    if path.exists():
        with path.open("rb") as file:
            catalog = read_po(file, language)
    catalog.update(template)
    for entry in catalog:
        entry.flags &= {"fuzzy"}  # Babel takes every percent sign for a placeholder.
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(_HEADER.format(language=language).encode())
        write_po(file, catalog, 100, omit_header=True, ignore_obsolete=True, include_previous=True)


# Babel's own header holds dates, which would change on every run.
_HEADER = """msgid ""
msgstr ""
"Language: {language}\\n"
"Content-Type: text/plain; charset=UTF-8\\n"

"""


def _package_messages() -> Iterator[tuple[str, str]]:
    for source in sorted(PACKAGE.rglob("*.py")):
        name = source.stem if source.stem.startswith("chapter") else "messages"
        yield from ((name, message) for message in _marked(source))
    for chapter in quizzing.chapters():
        for question in practice.quiz(chapter).questions:
            texts = [text for option in question.options for text in (option.text, option.feedback)]
            yield from ((f"chapter{chapter:02}", text) for text in [question.text, *texts])
    config, toc = (
        yaml.safe_load((pages.ROOT / name).read_text(encoding="utf-8"))
        for name in ("_config.yml", "_toc.yml")
    )
    yield "messages", config["title"]
    yield "messages", config["html"]["extra_footer"]
    yield from (("messages", part["caption"]) for part in toc["parts"])
    api = (pages.ROOT / "book" / "api.md").read_text(encoding="utf-8")
    for name in re.findall(r"\.\. auto\w+:: ([\w.]+)", api):
        documented = pkgutil.resolve_name(name)
        exported = [getattr(documented, member) for member in getattr(documented, "__all__", [])]
        for part in getattr(documented, "__mro__", [documented, *exported]):
            if getattr(part, "__module__", name).startswith("knn_course"):
                tree = ast.parse(textwrap.dedent(inspect.getsource(part)))
                yield from (("docstrings", pages.split_docstring(text)[0]) for text in _docs(tree))


def _marked(source: Path) -> list[str]:
    """Find the messages in a module. On Python 3.11, Babel would miss those inside f-strings."""
    nodes = ast.walk(ast.parse(source.read_text(encoding="utf-8")))
    calls = (
        n for n in nodes if isinstance(n, ast.Call) and getattr(n.func, "id", "") in ("_", "N_")
    )
    texts = [call.args[0] for call in calls if isinstance(call.args[0], ast.Constant)]
    return [ast.literal_eval(text) for text in sorted(texts, key=lambda text: text.lineno)]


def _docs(tree: ast.AST) -> Iterator[str]:
    for node in ast.iter_child_nodes(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            yield inspect.cleandoc(str(node.value.value))
        elif isinstance(node, ast.ClassDef | ast.FunctionDef) and not node.name.startswith("_"):
            yield from _docs(node)


if __name__ == "__main__":
    for language in sorted(LANGUAGES.keys() - {"en"}):
        for path, messages in wanted(language).items():
            update(path, messages, language)
            if missing := untranslated(path, messages):
                print(f"{path.relative_to(pages.ROOT)}: {len(missing)} to translate")
