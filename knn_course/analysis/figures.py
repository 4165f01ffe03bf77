"""The report's figures. Nothing is drawn, nor matplotlib imported, until one is shown."""

import io
import warnings
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from knn_course.evaluation import Evaluation
from knn_course.language import _
from knn_course.reports import number
from knn_course.selection import KSearch

LONGEST_LABEL = 40  # Letters. Longer labels would dwarf the heatmap.


@dataclass
class Figure:
    """A function in `plots`, what to give it, and words for those who cannot see it."""

    plot: str
    data: tuple[Any, ...]
    alt: str

    def png(self) -> bytes:
        """Draw it in the course's style, leaving the caller's figures and settings alone."""
        import matplotlib
        import matplotlib.figure

        from knn_course import plots

        with matplotlib.rc_context(), warnings.catch_warnings():
            # A letter that no font has is drawn as a box. The text beside the figure has it right.
            warnings.filterwarnings("ignore", "Glyph .* missing|.*does not support .* natively")
            plots.use_style()
            figure, image = matplotlib.figure.Figure(), io.BytesIO()
            figure.set_layout_engine("none")  # Long labels then widen the image.
            getattr(plots, self.plot)(*self.data, ax=figure.subplots())
            figure.savefig(image, format="png", bbox_inches="tight", metadata={"Software": None})
        return image.getvalue()


def k_curve(search: KSearch) -> Figure:
    """Show each K's score."""
    means = search.scores["mean"]
    alt = _(
        "A line chart of the cross-validated score for each K. The score runs from {low:.3f} to "
        "{high:.3f}, and is highest at K = {k}."
    ).format(low=means.min(), high=means.max(), k=search.best_k)
    return Figure("k_curve", (search,), alt)


def confusion(evaluation: Evaluation) -> Figure | None:
    """Show which classes were taken for which, if their labels fit."""
    if max(len(str(label)) for label in evaluation.matrix.index) > LONGEST_LABEL:
        return None
    alt = _(
        "A heatmap of the confusion matrix. Of {total:,} held-out rows, {right:,} lie on the "
        "diagonal, where the prediction is right."
    ).format(total=evaluation.total, right=evaluation.right)
    return Figure("confusion", (evaluation,), alt)


def residuals(actual: pd.Series, predicted: NDArray) -> Figure:
    """Show how far off each prediction was."""
    misses = actual.to_numpy() - predicted
    alt = _(
        "A scatter plot of each held-out row's residual against its prediction. "
        "The residuals run from {low} to {high}."
    ).format(low=number(np.min(misses)), high=number(np.max(misses)))
    return Figure("residuals", (actual, predicted), alt)
