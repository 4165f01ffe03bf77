from collections import Counter

import pytest

from knn_course import practice
from knn_course.publish import pages

CHAPTERS = {int(p.name[:2]): p for p in sorted((pages.ROOT / "book").glob("[0-9][0-9]-*.md"))}

every_chapter = pytest.mark.parametrize("chapter", CHAPTERS, ids="chapter{:02}".format)


@every_chapter
def test_five_questions_with_one_right_option_and_feedback_on_each(chapter):
    quiz = practice.quiz(chapter)
    assert quiz._repr_html_().count('class="knn-question"') == 5
    assert f"practice.quiz({chapter})" in CHAPTERS[chapter].read_text(encoding="utf-8")
    for question in quiz.questions:
        assert sum(option.right for option in question.options) == 1
        assert len({option.feedback for option in question.options}) == len(question.options) == 4


def ranks(questions):
    """Count how often the right option has each position, and each rank by length."""
    positions, lengths = Counter(), Counter()
    for question in questions:
        [right] = [option for option in question.options if option.right]
        positions[question.options.index(right)] += 1
        lengths[sum(len(option.text) > len(right.text) for option in question.options)] += 1
    return positions, lengths


@every_chapter
def test_neither_position_nor_length_gives_the_answer_away(chapter):
    for counts in ranks(practice.quiz(chapter).questions):
        assert max(counts.values()) <= 2, counts


def test_no_guessing_rule_beats_chance_by_much_over_the_whole_book():
    questions = [question for chapter in CHAPTERS for question in practice.quiz(chapter).questions]
    for counts in ranks(questions):
        assert max(counts.values()) <= len(questions) / 3, counts


def test_a_chapter_that_does_not_exist():
    with pytest.raises(ValueError, match="Give a number from 1 to"):
        practice.quiz(99)
