"""No translation is missing, stale or broken."""

import re
import shutil
from string import Formatter

import pytest

from knn_course.language import LANGUAGES, LOCALE, read_catalog
from knn_course.publish import PublishError, catalogs, pages, passages

WANTED = {
    path: messages
    for language in sorted(LANGUAGES.keys() - {"en"})
    for path, messages in catalogs.wanted(language).items()
}
KOREAN = [path for path in WANTED if path.parent.name == "ko"]
VALUE = r"(?:\{\{\d+\}\}|\{\w+(?::[^{}]*)?\})"


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda p: f"{p.parent.name}/{p.stem}")


@each(WANTED)
def test_every_passage_has_a_current_translation(path):
    missing = catalogs.untranslated(path, WANTED[path])
    assert not missing, f"Run `make catalogs`, then translate in {path.name}: {missing}"
    assert read_catalog(path).keys() == set(WANTED[path]), "Run `make catalogs`."


def test_no_catalog_is_left_over():
    assert {*LOCALE.rglob("*.po"), *(pages.ROOT / "book").rglob("*.po")} == WANTED.keys()


def skeleton(text):
    return {
        "values": set(passages.PLACEHOLDER.findall(text)),
        "links": set(re.findall(r"\]\(([^)]+)\)", text)),
        "heading": re.match(r"#* ?(?:(?<=# )\d+\. )?", text)[0],
        "table": [line.count("|") for line in text.splitlines() if line.startswith("|")],
        "definition": "\n: " in text,
        "open marks": [text.count(mark) % 2 for mark in ("`", "$", "**")],
    }


def fields(text):
    return {field[1:3] for field in Formatter().parse(text) if field[1] is not None}


@each(WANTED)
def test_a_translation_keeps_its_values_links_and_markup(path):
    for english, translation in read_catalog(path).items():
        assert skeleton(translation) == skeleton(english), translation
        if path.stem == "messages":
            assert fields(translation) == fields(english), translation


@each(KOREAN)
def test_korean_style(path):
    for english, korean in read_catalog(path).items():
        prose = re.sub(r"`[^`]*`|\$[^$]*\$", "…", korean)
        assert re.search("[가-힣]", korean) or len(english.split()) < 4, korean
        assert not re.search(r"[가-힣](?<![니시])다\.", prose), f"Not 합니다 style: {korean}"
        particle = VALUE + r"[”’*]*(?:[은는이가을를과와]|으?로|이?[라며고나]|이?므로|[였예]\w*)\b"
        assert not re.search(particle, prose), f"A particle depends on a value: {korean}"
        assert not re.search(r"\*\*[^*\s][^*]*[)\]%.,:?!”…]\*\*[가-힣]", prose), f"Bold: {korean}"


def test_a_changed_passage_is_named_and_keeps_its_old_translation_as_a_draft(tmp_path):
    page, catalog = tmp_path / "setup.md", tmp_path / "ko" / "setup.po"
    catalog.parent.mkdir()
    shutil.copy(pages.ROOT / "book" / "ko" / "setup.po", catalog)
    english = (pages.ROOT / "book" / "setup.md").read_text(encoding="utf-8")
    page.write_text(english.replace("the whole course", "all the course"), encoding="utf-8")
    with pytest.raises(PublishError, match="ko/setup.po .* all the course"):
        passages.translated(pages.read(page), page, "ko")

    catalogs.update(catalog, passages.listed(page), "ko")
    [stale] = catalogs.untranslated(catalog, passages.listed(page))
    assert "all the course" in stale
    assert catalog.read_text(encoding="utf-8").count("#, fuzzy") == 1
