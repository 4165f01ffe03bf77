"""The language in which the package speaks to students. Identifiers and errors stay English."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from babel.messages.pofile import read_po

LANGUAGES = {"en": "English", "ko": "한국어"}
LOCALE = Path(__file__).with_name("locale")

_current = "en"


def set_language(language: str) -> None:
    """Choose the language of reports, plots and exercises: "en" (English) or "ko" (Korean)."""
    global _current
    if language not in LANGUAGES:
        raise ValueError(f"There is no language {language!r}. Use one of {list(LANGUAGES)}.")
    _current = language


def current() -> str:
    """Give the code of the language in use."""
    return _current


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Use a language for a while."""
    before = _current
    set_language(language)
    try:
        yield
    finally:
        set_language(before)


def _(message: str) -> str:
    """Translate a message."""
    return _messages(_current).get(message, message)


def N_(message: str) -> str:
    """Mark a message that is defined now and passes through `_` when it is shown."""
    return message


def read_catalog(path: Path) -> dict[str, str]:
    """Give the finished translations in a gettext catalog."""
    with path.open("rb") as file:
        catalog = read_po(file, abort_invalid=True)
    return {str(m.id): str(m.string) for m in catalog if m.id and m.string and not m.fuzzy}


@cache
def _messages(language: str) -> dict[str, str]:
    catalogs = map(read_catalog, sorted((LOCALE / language).glob("*.po")))
    return {message: text for catalog in catalogs for message, text in catalog.items()}
