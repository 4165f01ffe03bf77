"""What the report says, the most important first."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from knn_course.analysis import figures
from knn_course.analysis.document import Document, Section
from knn_course.analysis.names import listed
from knn_course.analysis.screening import FREE_TEXT, ID_BY_LOOK, ID_BY_NAME
from knn_course.analysis.target import CLASSIFICATION
from knn_course.language import _
from knn_course.reports import Part, number

if TYPE_CHECKING:
    from knn_course.analysis.result import Study

FEW_HELD_OUT = 30
MOST_IN_MATRIX = 20  # Classes.


def write_report(study: Study) -> Document:
    """Put a study into words."""
    sections = [
        Section(_("Check this first"), [*_giveaways(study)], urgent=True),
        Section(_("Result"), [*_result(study)]),
        Section(_("The data"), [*study.notes, *_features(study)]),
        Section(_("Columns left out"), [*_left_out(study)]),
        Section(_("Choosing K"), [*_choice_of_k(study)], figures.k_curve(study.search)),
        _mistakes(study),
        Section(_("Repeat this study"), [_how_to_repeat(study)], code=study.code),
    ]
    title = _("Predicting “{target}” with KNN").format(target=study.target)
    return Document(title, [section for section in sections if section.content])


def _giveaways(study: Study) -> Iterator[Part]:
    for name in study.giveaways:
        yield _(
            "“{name}” may give the target away: in the training rows it follows “{target}” almost "
            "perfectly. If it was made from the target, or is only known afterwards, the score "
            "below is too good to be true. To leave it out, pass drop={name!r}."
        ).format(name=name, target=study.target)


def _result(study: Study) -> Iterator[Part]:
    if study.beats_baseline:
        yield _("KNN beats the baseline, by more than luck would explain.")
    elif study.score > study.baseline:
        yield _(
            "KNN does not clearly beat the baseline. Compared row by row, its lead could be luck."
        )
    else:
        yield _("KNN does not beat the baseline. Ignoring the features does at least as well.")
    if study.task == CLASSIFICATION:
        sentence = _(
            "With K = {k}, accuracy on the {rows:,} held-out rows is {score:.1%} "
            "(95% interval: {low:.1%} to {high:.1%}). The baseline always answers “{answer}”, "
            "the most common class in the training rows, and scores {baseline:.1%}."
        )
        answer = study.scores.baseline_answer
    else:
        sentence = _(
            "With K = {k}, R² on the {rows:,} held-out rows is {score:.3f} "
            "(95% interval: {low:.3f} to {high:.3f}), where 1 is perfect. The baseline always "
            "answers {answer}, the mean of the training rows, and scores {baseline:.3f}."
        )
        answer = number(study.scores.baseline_answer)
    (low, high), rows = study.interval, len(study.y_test)
    yield sentence.format(
        k=study.k,
        rows=rows,
        score=study.score,
        low=low,
        high=high,
        answer=answer,
        baseline=study.baseline,
    )
    if rows < FEW_HELD_OUT:
        yield _("With so few held-out rows, take this score as a rough guess.")
    if study.task != CLASSIFICATION and study.y_test.nunique() == 1:
        yield _("The held-out rows all have the same target, so R² means nothing here.")


def _features(study: Study) -> Iterator[Part]:
    if names := study.columns.numbers:
        yield _("Features used as numbers, and standardized ({count:,}): {names}.").format(
            count=len(names), names=listed(names)
        )
    if names := study.columns.categories:
        yield _("Features used as categories, and one-hot encoded ({count:,}): {names}.").format(
            count=len(names), names=listed(names)
        )


def _left_out(study: Study) -> Iterator[Part]:
    for name, reason in study.left_out.items():
        yield _("“{name}”: {reason}").format(name=name, reason=reason)
    reasons = study.columns.left_out
    guessed = [name for name in reasons if reasons[name] in (ID_BY_NAME, ID_BY_LOOK, FREE_TEXT)]
    if guessed:
        yield _("To use such a column anyway, pass keep={name!r}.").format(name=guessed[0])


def _choice_of_k(study: Study) -> Iterator[Part]:
    tried, folds = study.search.fold_scores.shape
    yield _(
        "K from 1 to {most} was tried by {folds}-fold cross-validation on the {rows:,} training "
        "rows, and K = {k} did best. Filling gaps, scaling and encoding were fitted inside each "
        "fold. The held-out rows played no part."
    ).format(most=tried, folds=folds, rows=len(study.y_train), k=study.k)
    if study.k == tried:
        yield _("That is the largest K tried, so a larger one might do better still.")


def _mistakes(study: Study) -> Section:
    title, evaluation = _("Mistakes on the held-out rows"), study.evaluation
    if evaluation is None:
        actual = study.y_test.to_numpy()
        sentence = _(
            "On average a prediction is off by {error}, and the baseline by {baseline}."
        ).format(
            error=number(np.abs(actual - study.predicted).mean()),
            baseline=number(np.abs(actual - study.scores.baseline_answer).mean()),
        )
        return Section(title, [sentence], figures.residuals(study.y_test, study.predicted))
    # Its own opening sentence is skipped: the baseline there comes from the held-out rows.
    _opening, matrix, rates = evaluation.parts()
    content: list[Part] = [
        _("Wrong predictions: {wrong:,} of {total:,}.").format(
            wrong=evaluation.total - evaluation.right, total=evaluation.total
        )
    ]
    if missed := evaluation.rates.index[evaluation.rates["recall"] == 0].tolist():
        content.append(
            _("KNN found no row of these classes: {names}.").format(names=listed(missed))
        )
    if len(evaluation.matrix) > MOST_IN_MATRIX:
        content.append(_("The confusion matrix is too large to show. It is in .evaluation.matrix."))
        return Section(title, [*content, rates])
    return Section(title, [*content, matrix, rates], figures.confusion(evaluation))


def _how_to_repeat(study: Study) -> str:
    if study.path is None:
        return _("With your DataFrame named table, these lines give the same split, K and score.")
    return _("These lines give the same split, K and score.")
