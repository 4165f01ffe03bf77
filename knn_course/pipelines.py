"""Find the KNN step of a model, whether it stands alone or ends a pipeline."""

from typing import Any

from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.pipeline import Pipeline

from knn_course.estimators import KNN


def take_apart(model: Any) -> tuple[list[Any], Any]:
    """Give a model's preprocessing steps, in order, and its KNN step."""
    *preparation, knn = _steps(model) or [model]
    if not isinstance(knn, KNN | KNeighborsClassifier | KNeighborsRegressor):
        raise TypeError(
            f"The model ends in {type(knn).__name__}. Give a KNNClassifier(), a KNNRegressor() "
            "or one of scikit-learn's two, alone or as the last step of a pipeline."
        )
    return preparation, knn


def name_of_k(model: Any) -> str:
    """Give the name by which `set_params` and `GridSearchCV` know this model's K."""
    if isinstance(model, Pipeline):
        name, last = model.steps[-1]
        return f"{name}__{name_of_k(last)}"
    return "n_neighbors"


def _steps(model: Any) -> list[Any]:
    if isinstance(model, Pipeline):
        return [inner for _, step in model.steps for inner in _steps(step)]
    return [] if model is None or isinstance(model, str) else [model]
