"""From true and predicted classes to a report on how far to trust them."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.stats import binomtest

from knn_course.language import _
from knn_course.reports import Part, Report
from knn_course.validation import encode_classes


def wilson_interval(right: int, total: int) -> tuple[float, float]:
    """Give the 95% Wilson interval: the true rates that could well have led to this count.

    >>> [round(end, 3) for end in wilson_interval(161, 171)]
    [0.896, 0.968]
    """
    if right % 1 or total % 1:
        raise ValueError(
            f"{right} out of {total} are not counts. Give two whole numbers, not a rate."
        )
    low, high = binomtest(int(right), int(total)).proportion_ci(method="wilson")
    return float(low), float(high)


@dataclass(repr=False, eq=False)
class Evaluation(Report):
    """How a classifier did. A rate with nothing to divide by is NaN, and shows as a dash."""

    matrix: pd.DataFrame
    """The confusion matrix: a row for each actual class, a column for each predicted one."""
    positive: Any = None
    """The class that `precision`, `recall` and `f1` speak of, if one was named."""

    @property
    def total(self) -> int:
        """The number of predictions."""
        return int(self.matrix.to_numpy().sum())

    @property
    def right(self) -> int:
        """The number of right predictions."""
        return int(np.trace(self.matrix))

    @property
    def accuracy(self) -> float:
        """The share of predictions that are right."""
        return self.right / self.total

    @property
    def error_rate(self) -> float:
        """The share of predictions that are wrong."""
        return (self.total - self.right) / self.total

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval for the accuracy."""
        return wilson_interval(self.right, self.total)

    @property
    def baseline(self) -> float:
        """The accuracy of always answering the most common actual class."""
        return int(self.matrix.sum(axis=1).max()) / self.total

    @property
    def rates(self) -> pd.DataFrame:
        """Each class's precision, recall, F1 and number of rows."""
        right, actual, predicted = np.diag(self.matrix), self.matrix.sum(axis=1), self.matrix.sum()
        return pd.DataFrame(
            {
                "precision": right / predicted,
                "recall": right / actual,
                "f1": 2 * right / (actual + predicted),
                "rows": actual,
            }
        ).rename_axis(None)

    @property
    def precision(self) -> float:
        """Of the rows predicted positive, the share that are."""
        return self._rate_of_positive("precision")

    @property
    def recall(self) -> float:
        """Of the positive rows, the share that were found."""
        return self._rate_of_positive("recall")

    @property
    def f1(self) -> float:
        """The harmonic mean of precision and recall."""
        return self._rate_of_positive("f1")

    def _rate_of_positive(self, rate: str) -> float:
        if self.positive is None:
            raise ValueError(
                f"The {rate} of which class? Pass positive= one of {self.matrix.index.tolist()} "
                "to evaluate, or read every class's from .rates."
            )
        return float(self.rates[rate].iloc[self.matrix.index.tolist().index(self.positive)])

    def parts(self) -> list[Part]:
        low, high = self.interval
        score = _(
            "{right} of {total} predictions are right. Accuracy is {accuracy:.1%} "
            "(95% interval: {low:.1%} to {high:.1%}), and the error rate is {error:.1%}."
        ).format(
            right=self.right,
            total=self.total,
            accuracy=self.accuracy,
            low=low,
            high=high,
            error=self.error_rate,
        )
        baseline = _("Always answering “{label}” would score {baseline:.1%}.").format(
            label=self.matrix.sum(axis=1).idxmax(), baseline=self.baseline
        )
        matrix = self.matrix.rename_axis(index=_("actual"), columns=_("predicted"))
        rates = self.rates.round(3).set_axis([_("precision"), _("recall"), "F1", _("rows")], axis=1)
        return [f"{score} {baseline}", matrix, rates, *self._about_positive()]

    def _about_positive(self) -> list[Part]:
        if self.positive is None:
            return []
        at, counts = self.matrix.index.tolist().index(self.positive), self.matrix.to_numpy()
        found = counts[at, at]
        sentence = _(
            "The positive class is “{label}”. Found: {found}. Missed: {missed}. "
            "False alarms: {alarms}."
        ).format(
            label=self.positive,
            found=found,
            missed=counts[at].sum() - found,
            alarms=counts[:, at].sum() - found,
        )
        return [sentence]


def evaluate(y_true: ArrayLike, y_pred: ArrayLike, positive: Any = None) -> Evaluation:
    """Compare predicted classes with the true ones.

    Args:
        y_true: The actual class of each row.
        y_pred: The predicted class of each row, in the same order.
        positive: The class that you are looking for. It is never guessed.

    >>> result = evaluate(["ill", "ill", "well"], ["ill", "well", "well"], positive="ill")
    >>> result.right, result.recall
    (2, 0.5)
    """
    actual, predicted = _labels(y_true, "y_true"), _labels(y_pred, "y_pred")
    if len(actual) != len(predicted):
        raise ValueError(
            f"y_true has {len(actual)} labels but y_pred has {len(predicted)}. "
            "Compare the predictions with the labels of the same rows."
        )
    if isinstance(actual[0], str) != isinstance(predicted[0], str):
        raise ValueError(
            f"y_true has labels like {actual[0]!r} but y_pred has labels like {predicted[0]!r}. "
            "Use class names in both, or numbers in both."
        )
    both = np.concatenate([actual, predicted])
    classes, codes = encode_classes(both, len(both))
    labels = classes.tolist()
    if positive is not None and positive not in labels:
        raise ValueError(f"positive is {positive!r}, which is not a class. Use one of {labels}.")
    counts = np.zeros((len(labels), len(labels)), dtype=int)
    np.add.at(counts, tuple(codes.reshape(2, -1)), 1)
    index, columns = pd.Index(labels, name="actual"), pd.Index(labels, name="predicted")
    return Evaluation(pd.DataFrame(counts, index, columns), positive)


def _labels(y: ArrayLike, name: str) -> np.ndarray:
    labels = np.asarray(y)
    if labels.size == 0 or labels.ndim == 0 or labels.size != len(labels):
        raise ValueError(f"{name} has shape {labels.shape}. Give a list with one label per row.")
    if pd.isna(labels).any():
        raise ValueError(f"{name} has a missing label in row {pd.isna(labels).argmax()}. Drop it.")
    return labels.ravel()
