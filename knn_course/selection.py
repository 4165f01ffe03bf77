"""Choose K by cross-validation."""

from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Integral
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from sklearn.base import is_classifier
from sklearn.model_selection import (
    GridSearchCV,
    GroupKFold,
    KFold,
    StratifiedGroupKFold,
    StratifiedKFold,
    check_cv,
)

from knn_course import folds, validation
from knn_course.language import _
from knn_course.pipelines import name_of_k, take_apart
from knn_course.reports import Part, Report

SEED = 0


@dataclass(repr=False, eq=False)
class KSearch(Report):
    """How each K scored. Higher is always better."""

    fold_scores: pd.DataFrame
    """A row for each K, a column for each fold."""
    scoring: str
    """The name of the score."""

    @property
    def scores(self) -> pd.DataFrame:
        """The "mean" and "std" (standard deviation) over the folds, indexed by K."""
        folds = self.fold_scores.to_numpy()
        return pd.DataFrame(
            {"mean": folds.mean(axis=1), "std": folds.std(axis=1)}, self.fold_scores.index
        )

    @property
    def best_k(self) -> int:
        """The K with the highest mean score. Among equals, the smallest."""
        means = self.scores["mean"]
        return int(means.index[np.isclose(means, means.max(), rtol=1e-12, atol=0)].min())

    @property
    def score_name(self) -> str:
        """`scoring`, as a reader would say it."""
        return {"accuracy": _("accuracy"), "r2": "R²"}.get(self.scoring, self.scoring)

    def parts(self) -> list[Part]:
        scores, best = self.scores, self.best_k
        verdict = _(
            "The best K is {k}, with a mean score of {mean:.4g} ({scoring}) over {folds} folds. "
            "These did best of the {tried} values tried:"
        ).format(
            k=best,
            mean=scores["mean"][best],
            scoring=self.score_name,
            folds=self.fold_scores.shape[1],
            tried=len(scores),
        )
        top = scores.loc[scores["mean"].round(12).nlargest(5).index]
        return [verdict, top.set_axis([_("mean"), _("standard deviation")], axis=1)]


def choose_k(
    model: Any,
    X: ArrayLike,
    y: ArrayLike,
    ks: Iterable[int] | None = None,
    cv: Any = 10,
    scoring: Any = None,
    groups: ArrayLike | None = None,
) -> KSearch:
    """Score each K by cross-validation, fitting all preprocessing inside each fold.

    The model itself is left as it is: set its K to `best_k` and fit it afterwards.

    Args:
        model: A KNN model, ours or scikit-learn's, alone or at the end of a pipeline.
        X: The training rows. Keep the test rows out.
        y: Their classes or targets.
        ks: The values to try. By default 1 to 30, or as many as the folds allow.
        cv: A scikit-learn splitter, or a number of folds, which are then shuffled with a
            fixed seed and, for classes, stratified.
        scoring: A scikit-learn scorer or its name. By default accuracy, or R² for regression.
        groups: Rows with the same group stay in the same fold.

    >>> from knn_course import KNNClassifier
    >>> choose_k(KNNClassifier(), [[1], [2], [3], [7], [8], [9]], list("aaabbb"), cv=3).best_k
    1
    """
    knn, classifying = take_apart(model)[1], is_classifier(model)
    table = X if hasattr(X, "shape") else np.asarray(X)
    n_rows = np.shape(table)[0]
    if classifying:
        classes, codes = validation.encode_classes(y, n_rows)
        y, strata = classes[codes], codes
    else:
        y = strata = validation.check_targets(y, n_rows)
    splits = list(_splitter(cv, strata, classifying, groups).split(table, strata, groups))
    ks = _check_ks(ks, min(len(train) for train, _test in splits))
    if scoring is None:
        scoring = "accuracy" if classifying else "r2"
    if scoring == "r2" and min(len(test) for _train, test in splits) < 2:
        raise ValueError(
            "R² needs at least 2 rows in each fold. "
            "Use fewer folds, or scoring='neg_mean_absolute_error'."
        )

    if folds.one_search_serves(knn, scoring):
        scores = folds.score_every_k(model, table, y, ks, splits, scoring)
    else:
        grid = {name_of_k(model): ks}
        search = GridSearchCV(
            model, grid, cv=splits, scoring=scoring, refit=False, error_score="raise"
        ).fit(table, y)
        scores = np.column_stack(
            [search.cv_results_[f"split{fold}_test_score"] for fold in range(len(splits))]
        )
    if np.isnan(scores).any():
        raise ValueError(f"The score {scoring!r} is undefined on some folds. Use fewer folds.")
    name = scoring if isinstance(scoring, str) else getattr(scoring, "__name__", _("custom score"))
    return KSearch(pd.DataFrame(scores, pd.Index(ks, name="K")), name)


def _splitter(cv: Any, y: NDArray, classifying: bool, groups: ArrayLike | None) -> Any:
    if not isinstance(cv, Integral):
        return check_cv(cv, y, classifier=classifying)
    most = np.bincount(y).max() if classifying else len(y)
    if not 2 <= int(cv) <= most:
        raise ValueError(
            f"cv is {cv}, but these rows allow from 2 to {most} folds. "
            "Change cv, or pass cv=LeaveOneOut()."
        )
    if groups is None:
        kind = StratifiedKFold if classifying else KFold
    else:
        kind = StratifiedGroupKFold if classifying else GroupKFold
    return kind(cv, shuffle=True, random_state=SEED)


def _check_ks(ks: Iterable[int] | None, most: int) -> list[int]:
    if ks is None:
        return list(range(1, min(30, most) + 1))
    ks = sorted(set(ks)) if isinstance(ks, Iterable) else []
    if not ks:
        raise ValueError("ks must list the values of K to try, such as range(1, 31).")
    if ks[-1] > most:
        raise ValueError(
            f"K is {ks[-1]}, but the smallest training fold has {most} rows. "
            f"Use K up to {most}, or more folds."
        )
    for k in ks:
        validation.check_k(k, most)
    return ks
