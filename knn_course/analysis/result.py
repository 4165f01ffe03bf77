"""What a study found."""

from dataclasses import dataclass

import pandas as pd
from numpy.typing import NDArray
from sklearn.pipeline import Pipeline

from knn_course.analysis.document import Document
from knn_course.analysis.names import Name
from knn_course.analysis.report import write_report
from knn_course.analysis.scoring import Scores
from knn_course.analysis.screening import Columns
from knn_course.analysis.target import CLASSIFICATION
from knn_course.evaluation import Evaluation, evaluate
from knn_course.language import _
from knn_course.selection import KSearch


@dataclass(repr=False, eq=False)
class Study:
    """It shows itself as a report: with figures in a notebook, as text in a terminal."""

    target: Name
    task: str
    """Either "classification" or "regression"."""
    columns: Columns
    notes: list[str]
    """Why this task, and what was unusual in the table."""
    giveaways: list[Name]
    """Features that look like the target in disguise. The model does use them."""
    X_train: pd.DataFrame
    """The raw training rows, with every column but the target. `explain` takes them as X."""
    X_test: pd.DataFrame
    y_train: pd.Series
    y_test: pd.Series
    search: KSearch
    model: Pipeline
    """Fitted on the training rows. It predicts raw new rows."""
    predicted: NDArray
    """Its predictions for `X_test`."""
    scores: Scores
    path: str | None
    code: str
    """The lines that repeat the study."""

    @property
    def k(self) -> int:
        """The K that cross-validation chose."""
        return self.search.best_k

    @property
    def score(self) -> float:
        """The accuracy on the held-out rows, or R² for regression."""
        return self.scores.score

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval for the score."""
        return self.scores.interval

    @property
    def baseline(self) -> float:
        """The score of always answering the training rows' most common class, or their mean."""
        return self.scores.baseline

    @property
    def beats_baseline(self) -> bool:
        """Whether KNN is ahead of the baseline by more than luck would explain."""
        return self.scores.beats_baseline

    @property
    def features(self) -> list[Name]:
        """The columns that the model uses, in the table's order."""
        return self.model[0].feature_names_in_.tolist()

    @property
    def left_out(self) -> dict[Name, str]:
        """The other columns, each with the reason."""
        return {name: _(reason) for name, reason in self.columns.left_out.items()}

    @property
    def evaluation(self) -> Evaluation | None:
        """The confusion matrix and rates on the held-out rows. None for regression."""
        return evaluate(self.y_test, self.predicted) if self.task == CLASSIFICATION else None

    def report(self) -> Document:
        """Give the report. Its `page()` is one self-contained HTML page."""
        return write_report(self)

    def __repr__(self) -> str:
        return repr(self.report())

    def _repr_html_(self) -> str:
        return self.report()._repr_html_()
