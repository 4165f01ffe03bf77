"""What holds for every exercise. answers/ has a module of students' likely answers per chapter."""

import ast
import re
import runpy
from functools import cache
from pathlib import Path

import pytest

from knn_course import practice
from knn_course.practice import exercises
from knn_course.publish import pages, recording

CHAPTERS = {int(p.name[:2]): p for p in sorted((pages.ROOT / "book").glob("[0-9][0-9]-*.md"))}

every_exercise = pytest.mark.parametrize(
    "chapter, exercise",
    [
        pytest.param(chapter, exercise, id=f"chapter{chapter:02}-{exercise.name}")
        for chapter, listed in exercises.by_chapter().items()
        for exercise in listed
    ],
)


@cache
def answers(chapter):
    return runpy.run_path(Path(__file__).parent / "answers" / f"chapter{chapter:02}.py")


@every_exercise
def test_the_solution_passes_when_pasted_after_the_chapters_imports(chapter, exercise):
    namespace = {}
    for cell in pages.read(CHAPTERS[chapter]).cells:
        if cell.cell_type == "code":
            for statement in ast.parse(cell.source).body:
                if isinstance(statement, ast.Import | ast.ImportFrom):
                    exec(ast.unparse(statement), namespace)
            if f'practice.check("{exercise.name}"' in cell.source:
                break
    exec(practice.solution(exercise.name), namespace)
    for probe in exercise.probes():
        assert namespace[exercise.solution.__name__](*probe) is not None
    assert practice.check(exercise.name, namespace[exercise.solution.__name__])
    assert len(exercise.hints) >= 2


@every_exercise
def test_each_known_mistake_gets_its_own_diagnosis(chapter, exercise):
    for diagnosis, mistake in exercise.mistakes.items():
        assert practice.check(exercise.name, mistake).message == diagnosis


@every_exercise
def test_answers_as_students_write_them(chapter, exercise):
    outcome = practice.check(exercise.name, answers(chapter)["RIGHT"][exercise.name])
    assert outcome, outcome
    diagnoses = set()
    for words, answer in answers(chapter)["WRONG"][exercise.name].items():
        outcome = practice.check(exercise.name, answer)
        assert words in outcome.message, outcome
        diagnoses.add(outcome.message)
    assert len(diagnoses & set(exercise.mistakes)) >= 2


@pytest.mark.parametrize("chapter", CHAPTERS, ids="chapter{:02}".format)
def test_the_book_sets_each_exercise_and_its_starter_is_not_attempted(chapter):
    found = []
    for cell in recording.replay(CHAPTERS[chapter]).cells:
        if cell.cell_type == "code" and (
            name := re.search(r'practice\.check\("(.+?)"', cell.source)
        ):
            found.append(name[1])
            assert cell.outputs[-1].data["text/plain"].startswith("Not attempted yet.")
    assert found == [exercise.name for exercise in exercises.by_chapter()[chapter]]
    assert len(found) >= 4


def test_no_name_is_used_twice():
    names = [exercise.name for listed in exercises.by_chapter().values() for exercise in listed]
    assert sorted(names) == sorted(set(names))


def test_the_answer_key_holds_every_solution_and_only_right_options():
    key = practice.answer_key()
    text = str(key)
    for chapter, listed in exercises.by_chapter().items():
        assert all(practice.solution(exercise.name) in text for exercise in listed)
        for question in practice.quiz(chapter).questions:
            for option in question.options:
                assert (
                    f"{question.text} → {option.text} {option.feedback}" in text
                ) == option.right
    assert key._repr_html_().count("<details>") == len(CHAPTERS)
