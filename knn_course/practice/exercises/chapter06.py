"""Exercises of chapter 6."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from sklearn.model_selection import GridSearchCV, StratifiedKFold
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler

from knn_course import datasets
from knn_course.language import N_
from knn_course.practice.exercise import Exercise


def score_gap(
    X_fit: np.ndarray, y_fit: np.ndarray, X_valid: np.ndarray, y_valid: np.ndarray, k: int
) -> float:
    model = make_pipeline(StandardScaler(), KNeighborsClassifier(k))
    model.fit(X_fit, y_fit)
    return model.score(X_fit, y_fit) - model.score(X_valid, y_valid)


def deal(n_rows: int, n_folds: int, turn: int) -> tuple[np.ndarray, np.ndarray]:
    positions = np.arange(n_rows)
    held_out = positions % n_folds == turn
    return positions[~held_out], positions[held_out]


def cross_validated(X: np.ndarray, y: np.ndarray, k: int, n_folds: int) -> float:
    scores = []
    for turn in range(n_folds):
        valid = np.arange(len(y)) % n_folds == turn
        model = make_pipeline(StandardScaler(), KNeighborsClassifier(k))
        model.fit(X[~valid], y[~valid])
        scores.append(model.score(X[valid], y[valid]))
    return sum(scores) / n_folds


def honest_report(
    X_train: np.ndarray,
    y_train: np.ndarray,
    X_test: np.ndarray,
    y_test: np.ndarray,
    ks: list[int],
    folds: StratifiedKFold,
) -> tuple[int, float]:
    model = make_pipeline(StandardScaler(), KNeighborsClassifier())
    name = "kneighborsclassifier__n_neighbors"
    search = GridSearchCV(model, {name: ks}, cv=folds).fit(X_train, y_train)
    return search.best_params_[name], search.score(X_test, y_test)


def _knn(k: int) -> Pipeline:
    return make_pipeline(StandardScaler(), KNeighborsClassifier(k))


def _accuracy(X: np.ndarray, y: np.ndarray, X_new: np.ndarray, y_new: np.ndarray, k: int) -> float:
    return _knn(k).fit(X, y).score(X_new, y_new)


def _cells(start: int, stop: int) -> tuple[np.ndarray, np.ndarray]:
    """Real rows with two classes, so that an odd K cannot tie, and features of unlike sizes."""
    cells = datasets.breast_cancer()[start:stop]
    features = ["mean texture", "area error", "mean smoothness"]
    return cells[features].to_numpy(), cells["target"].to_numpy()


def _line() -> tuple[np.ndarray, np.ndarray]:
    return np.array([[1.0], [2], [4], [8], [13], [19]]), np.array([0, 0, 0, 1, 1, 1])


def _fold_scores(
    X: np.ndarray, y: np.ndarray, k: int, n_folds: int, scale: bool = True
) -> list[float]:
    model = _knn(k) if scale else KNeighborsClassifier(k)
    rounds = [deal(len(y), n_folds, turn) for turn in range(n_folds)]
    return [model.fit(X[fit], y[fit]).score(X[valid], y[valid]) for fit, valid in rounds]


def _search(X: np.ndarray, y: np.ndarray, ks: Sequence[int], folds: Any) -> tuple[int, float]:
    """Give the K that cross-validation chooses, and its cross-validated accuracy."""
    settings = {"kneighborsclassifier__n_neighbors": ks}
    search = GridSearchCV(_knn(1), settings, cv=folds, refit=False).fit(X, y)
    return ks[search.best_index_], search.best_score_


def _chosen_on(
    X: np.ndarray, y: np.ndarray, X_new: np.ndarray, y_new: np.ndarray, ks: Sequence[int]
) -> tuple[int, float]:
    """Give the K that scores best on the new rows, and that score."""
    scores = [_accuracy(X, y, X_new, y_new, k) for k in ks]
    return ks[scores.index(max(scores))], max(scores)


def _report_probes() -> list[tuple[Any, ...]]:
    folds = StratifiedKFold(3, shuffle=True, random_state=0)
    return [
        (*_cells(30, 120), *_cells(120, 180), [1, 5, 15], folds),
        (*_cells(360, 450), *_cells(450, 510), [1, 5, 15], folds),
    ]


EXERCISES = [
    Exercise(
        "training-validation-gap",
        score_gap,
        probes=lambda: [
            (*_line(), np.array([[3.5], [5], [7], [15]]), np.array([0, 1, 1, 1]), 1),
            (*_cells(0, 100), *_cells(100, 170), 5),
        ],
        hints=[
            N_("Fit one model, once, and score it twice."),
            N_(
                "Fit `knn(k)` on `X_fit` and `y_fit`. Subtract its validation score from the other."
            ),
        ],
        mistakes={
            N_("The sign is reversed. Subtract the validation accuracy from the training one."): (
                lambda X, y, X_new, y_new, k: -score_gap(X, y, X_new, y_new, k)
            ),
            N_("This is the validation accuracy alone, not the gap."): _accuracy,
            N_("You fitted again on the validation rows, so they were no longer unseen."): (
                lambda X, y, X_new, y_new, k: (
                    _accuracy(X, y, X, y, k) - _accuracy(X_new, y_new, X_new, y_new, k)
                )
            ),
            N_("You took the training accuracy to be 1. That is only to be expected at K = 1."): (
                lambda X, y, X_new, y_new, k: 1 - _accuracy(X, y, X_new, y_new, k)
            ),
        },
    ),
    Exercise(
        "deal-the-folds",
        deal,
        probes=lambda: [(6, 3, 1), (7, 3, 0), (11, 4, 3)],
        hints=[
            N_("`%` gives the remainder of a division. Row 7 goes to fold `7 % n_folds`."),
            N_(
                "With `positions = np.arange(n_rows)`, make the mask `positions % n_folds == turn`."
            ),
            N_("The mask picks the validation rows, and `~` flips it to pick all the others."),
        ],
        mistakes={
            N_("The two parts are swapped. The rows to fit on come first."): (
                lambda n_rows, n_folds, turn: deal(n_rows, n_folds, turn)[::-1]
            ),
            N_("The validation rows are also among the rows to fit on. Leave them out."): (
                lambda n_rows, n_folds, turn: (range(n_rows), range(turn, n_rows, n_folds))
            ),
            N_("You cut the rows into blocks. Deal them out one at a time, like cards."): (
                lambda n_rows, n_folds, turn: (
                    np.flatnonzero(np.arange(n_rows) // (n_rows // n_folds) != turn),
                    np.flatnonzero(np.arange(n_rows) // (n_rows // n_folds) == turn),
                )
            ),
            N_("These are masks. Use them to pick out the positions."): (
                lambda n_rows, n_folds, turn: (
                    np.arange(n_rows) % n_folds != turn,
                    np.arange(n_rows) % n_folds == turn,
                )
            ),
        },
    ),
    Exercise(
        "own-cross-validation",
        cross_validated,
        probes=lambda: [(*_line(), 1, 2), (*_cells(0, 120), 3, 3), (*_cells(180, 240), 1, 2)],
        hints=[
            N_("Loop over `range(n_folds)`, and collect one accuracy on each turn."),
            N_("`valid = np.arange(len(y)) % n_folds == turn` marks the validation fold."),
            N_(
                "Fit `knn(k)` on `X[~valid]` and `y[~valid]`, and score it on `X[valid]` and "
                "`y[valid]`. After the loop, return the mean of the scores."
            ),
        ],
        mistakes={
            N_("The model was scored on rows that it had been fitted on."): (
                lambda X, y, k, n_folds: _accuracy(X, y, X, y, k)
            ),
            N_("Only the first fold counted. Is your `return` inside the loop?"): (
                lambda *given: _fold_scores(*given)[0]
            ),
            N_("Only the last fold counted. Keep the score of every round."): (
                lambda *given: _fold_scores(*given)[-1]
            ),
            N_("These are the scores of the single folds. Return their mean."): _fold_scores,
            N_("The features were not standardized."): (
                lambda X, y, k, n_folds: np.mean(_fold_scores(X, y, k, n_folds, scale=False))
            ),
            N_(
                "The scaler was fitted on all rows, so the validation folds leaked into it. "
                "Fit it afresh in each round."
            ): lambda X, y, k, n_folds: np.mean(
                _fold_scores(X / X.std(axis=0), y, k, n_folds, scale=False)
            ),
        },
    ),
    Exercise(
        "choose-then-test",
        honest_report,
        probes=_report_probes,
        unrepaired=lambda X, y, X_test, y_test, ks, folds: _chosen_on(X, y, X_test, y_test, ks),
        hints=[
            N_("Which rows choose K in the starter? And which argument does it never use?"),
            N_("Choose K with `GridSearchCV` and `cv=folds`, fitted on the training set alone."),
            N_(
                "The search's `best_params_` holds the K, and its `score` method tests the winner "
                "on the rows that you give it."
            ),
        ],
        mistakes={
            N_(
                "You reported the cross-validated accuracy. Those rows chose K, "
                "so the score to report must come from the test set."
            ): lambda X, y, X_test, y_test, ks, folds: _search(X, y, ks, folds),
            N_("K was chosen by the training score, which favors K = 1."): (
                lambda X, y, X_test, y_test, ks, folds: _chosen_on(
                    X, y, X_test, y_test, _chosen_on(X, y, X, y, ks)[:1]
                )
            ),
            N_("The K is right, but the model that you tested has the last K in the list."): (
                lambda X, y, X_test, y_test, ks, folds: (
                    _search(X, y, ks, folds)[0],
                    _accuracy(X, y, X_test, y_test, ks[-1]),
                )
            ),
            N_("The K is right, but the final model was fitted on the test rows."): (
                lambda X, y, X_test, y_test, ks, folds: _chosen_on(
                    X_test, y_test, X_test, y_test, _search(X, y, ks, folds)[:1]
                )
            ),
        },
    ),
]
