"""The rules of docs/writing-a-chapter.md that a program can check."""

import ast
import json
import re

import pytest

from knn_course.publish import pages, recording

NOTEBOOKS = [page for page in sorted((pages.ROOT / "book").glob("*.md")) if pages.has_code(page)]
CHAPTERS = [page for page in NOTEBOOKS if page.name[0].isdigit()]


def each(paths):
    return pytest.mark.parametrize("page", paths, ids=lambda page: page.stem)


def cells(page, kind):
    return [cell for cell in pages.read(page).cells if cell.cell_type == kind]


def prose(page):
    return "\n\n".join(cell.source for cell in cells(page, "markdown"))


def displays(cell):
    return [out.data["text/plain"] for out in cell.get("outputs", []) if "data" in out]


def figures(page):
    drawn = recording.replay(page).cells
    return [cell for cell in drawn if any(text.startswith("<Figure") for text in displays(cell))]


@each(CHAPTERS)
def test_a_chapter_has_the_lesson_frame(page):
    text = prose(page)
    assert text.startswith(f"# {int(page.name[:2])}. ")
    assert "{admonition} In this chapter" in text
    assert "**Time:**" in text
    assert "## What to take away" in text
    assert len(text.split()) >= 1200
    assert len(figures(page)) >= 4
    assert any(map(pages.is_hidden, cells(page, "code")))


@each(NOTEBOOKS)
def test_a_figure_stands_alone_with_a_caption_and_alt_text(page):
    for cell in figures(page):
        assert len(cell.outputs) == 1, cell.source
        assert len(cell.metadata.mystnb.figure.caption.split()) >= 4
        assert len(cell.metadata.mystnb.image.alt.split()) >= 8
        assert "{eval}" not in json.dumps(cell.metadata)


@each(NOTEBOOKS)
def test_no_cell_warns(page):
    for cell in recording.replay(page).cells:
        assert "stderr" not in [output.get("name") for output in cell.get("outputs", [])]


@each(NOTEBOOKS)
def test_a_hidden_cell_only_checks(page):
    for cell in filter(pages.is_hidden, cells(page, "code")):
        tree = ast.parse(cell.source)
        assert isinstance(tree.body[-1], ast.Assert), cell.source
        for statement in tree.body:
            assert isinstance(statement, ast.Assert | ast.Assign), cell.source
            for target in getattr(statement, "targets", []):
                names = target.elts if isinstance(target, ast.Tuple) else [target]
                assert all(isinstance(name, ast.Name) and name.id[0] == "_" for name in names)


@each(NOTEBOOKS)
def test_every_expression_is_an_f_string_on_one_line(page):
    for expression in pages.EVAL.findall(prose(page)):
        assert re.fullmatch(r"""f["'].+["']""", expression), expression


@each(NOTEBOOKS)
def test_only_markup_that_plain_notebooks_can_show_is_used(page):
    used = set(re.findall(r"```\{([\w-]+)\}|(?<![\w\"'])\{([\w:-]+)\}`", prose(page)))
    assert {"".join(name) for name in used} <= {"eval", "admonition", "literalinclude"}


@each(NOTEBOOKS)
def test_code_fits_the_page(page):
    for cell in cells(page, "code"):
        if not pages.is_hidden(cell):
            assert max(map(len, cell.source.splitlines())) <= 79, cell.source
