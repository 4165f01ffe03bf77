"""The helper package of a course on k-nearest neighbors."""

from typing import TYPE_CHECKING, Any

from knn_course.analysis import study
from knn_course.estimators import KNNClassifier, KNNRegressor
from knn_course.evaluation import evaluate
from knn_course.explanation import explain
from knn_course.language import set_language
from knn_course.selection import choose_k
from knn_course.tables import read_table

if TYPE_CHECKING:
    from knn_course.interactive import playground

__all__ = [
    "KNNClassifier",
    "KNNRegressor",
    "choose_k",
    "evaluate",
    "explain",
    "playground",
    "read_table",
    "set_language",
    "study",
]


def __getattr__(name: str) -> Any:
    # The playground needs matplotlib, which is slow to import, so it loads on first use.
    if name == "playground":
        from knn_course.interactive import playground

        return playground
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
