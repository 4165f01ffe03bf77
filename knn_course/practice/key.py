"""The answer key, made from the solutions and questions that students are checked against."""

from knn_course.language import _
from knn_course.practice import exercises
from knn_course.practice.feedback import code, fold, panel, prose
from knn_course.practice.quizzing import Quiz


class AnswerKey:
    """Every chapter's solutions and right options. `print` gives all of it as text."""

    def __repr__(self) -> str:
        return f"<{_('Answer key')}>"

    def __str__(self) -> str:
        return "\n\n".join(
            "\n\n".join([f"# {title}", *solutions, *answers])
            for title, solutions, answers in _chapters()
        )

    def _repr_html_(self) -> str:
        folds = (
            fold(title, "".join([*map(code, solutions), *(f"<p>{prose(a)}</p>" for a in answers)]))
            for title, solutions, answers in _chapters()
        )
        return panel("\n".join(folds))


def _chapters() -> list[tuple[str, list[str], list[str]]]:
    return [
        (
            _("Chapter {number}").format(number=chapter),
            [f"# {exercise.name}\n{exercise.source}" for exercise in listed],
            [
                f"{number}. {_(question.text)} → {_(option.text)} {_(option.feedback)}"
                for number, question in enumerate(Quiz.of(chapter).questions, start=1)
                for option in question.options
                if option.right
            ],
        )
        for chapter, listed in exercises.by_chapter().items()
    ]
