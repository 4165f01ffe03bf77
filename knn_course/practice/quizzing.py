"""A chapter's questions, as a form that needs no script."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from knn_course.language import _
from knn_course.practice.feedback import OWN_KEYS, panel, prose

FOLDER = Path(__file__).with_name("quizzes")


@dataclass
class Option:
    """One answer, and what to tell a student who chooses it."""

    text: str
    feedback: str
    right: bool = False


@dataclass
class Question:
    """A question with exactly one right option."""

    text: str
    options: list[Option]


@dataclass(repr=False)
class Quiz:
    """The questions of one chapter."""

    questions: list[Question]

    @classmethod
    def of(cls, chapter: int) -> Self:
        """Load a chapter's quiz."""
        if chapter not in chapters():
            raise ValueError(
                f"There is no quiz {chapter!r}. Give a number from 1 to {chapters()[-1]}."
            )
        data = tomllib.loads((FOLDER / f"chapter{chapter:02}.toml").read_text(encoding="utf-8"))
        return cls(
            [
                Question(question["text"], [Option(**option) for option in question["option"]])
                for question in data["question"]
            ]
        )

    def __repr__(self) -> str:
        return "\n\n".join(
            "\n   - ".join(
                [f"{number}. {_(question.text)}", *(_(o.text) for o in question.options)]
            )
            for number, question in enumerate(self.questions, start=1)
        )

    def _repr_html_(self) -> str:
        # A form for each question keeps its radio buttons apart with no need for unique names.
        # Its method makes Enter harmless.
        forms = (
            f'<form class="knn-question" method="dialog"><fieldset aria-live="polite">'
            f"<legend>{number}. {prose(_(question.text))}</legend>"
            f"{''.join(map(_option, question.options))}</fieldset></form>"
            for number, question in enumerate(self.questions, start=1)
        )
        return panel("\n".join(forms), "knn-quiz")


def chapters() -> list[int]:
    """List the chapters that have a quiz."""
    return sorted(int(path.stem[-2:]) for path in FOLDER.glob("chapter*.toml"))


def _option(option: Option) -> str:
    kind, verdict = ("correct", _("Right.")) if option.right else ("incorrect", _("Not quite."))
    return (
        '<div class="knn-option">'
        f'<label><input type="radio" name="answer" {OWN_KEYS}>'
        f"<span>{prose(_(option.text))}</span></label>"
        f'<p class="knn-feedback knn-{kind}">'
        f"<strong>{prose(verdict)}</strong> {prose(_(option.feedback))}</p></div>"
    )
