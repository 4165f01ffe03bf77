"""Plots for anyone's data. Each takes an optional `ax`, returns it, and never fits a model.

Classes get their color and marker in sorted order. To keep them the same in a plot that lacks
a class, make y a pandas Categorical that lists them all.
"""

from collections.abc import Iterable, Sequence
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba_array
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike
from sklearn.base import is_classifier
from sklearn.metrics import ConfusionMatrixDisplay

from knn_course.distances import minkowski
from knn_course.evaluation import Evaluation
from knn_course.explanation import explain, one_row
from knn_course.language import _
from knn_course.selection import KSearch
from knn_course.style import COLORS, letter, literal, look_of, use_style

__all__ = [
    "confusion",
    "decision_map",
    "k_curve",
    "neighbors",
    "points",
    "residuals",
    "unit_balls",
    "use_style",
]

MOST_CLASSES = 40


def points(
    X: ArrayLike, y: ArrayLike | None = None, query: Any = None, ax: Axes | None = None
) -> Axes:
    """Draw a table of two features: by class if y is given, with a star on the query."""
    table, ax = _two_features(X), ax or plt.subplots()[1]
    if y is None:
        ax.scatter(*table.to_numpy().T, color="0.45", **_dots(len(table)))
    else:
        _draw_classes(ax, table, y)
    if query is not None:
        _draw_query(ax, one_row(query, table.columns).to_numpy()[0])
    return _finish(ax, *_axis_names(table))


def neighbors(
    model: Any,
    X: ArrayLike,
    y: ArrayLike,
    query: Any,
    ax: Axes | None = None,
    features: Sequence[Any] | None = None,
) -> Axes:
    """Draw a query and ring the rows that vote on it. X and y are what the model was fitted on.

    If X has more than two columns, name the two to draw in `features`.
    """
    table = pd.DataFrame(X)
    shown, ax = _two_features(table[list(features or table.columns)]), ax or plt.subplots()[1]
    row = one_row(query, table.columns)
    voters = shown.to_numpy()[explain(model, row, X).ballots.index]
    spot = row[shown.columns].to_numpy(dtype=float)[0]
    _draw_rows(ax, model, shown, y)
    spokes = np.stack(np.broadcast_arrays(spot, voters))
    ax.plot(spokes[..., 0], spokes[..., 1], color="0.3", linewidth=1, zorder=1)
    ax.scatter(voters[:, 0], voters[:, 1], 190, "none", edgecolor="black", label=_("neighbors"))
    _draw_query(ax, spot)
    return _finish(ax, *_axis_names(shown))


def decision_map(
    model: Any, X: ArrayLike, y: ArrayLike, ax: Axes | None = None, resolution: int = 200
) -> Axes:
    """Color each spot by what a fitted two-feature model predicts there, and draw X on top."""
    table, ax = _two_features(X), ax or plt.subplots()[1]
    names = getattr(model, "feature_names_in_", None)
    if not 2 <= resolution <= 2000:
        raise ValueError(f"resolution is {resolution}. Use from 2 to 2,000 spots per side.")
    low, high = table.min().to_numpy(), table.max().to_numpy()
    margin = 0.07 * np.where(high > low, high - low, 1)
    edges = np.linspace(low - margin, high + margin, resolution + 1)
    centers = (edges[1:] + edges[:-1]) / 2
    grid = np.stack(np.meshgrid(*centers.T), axis=-1).reshape(-1, 2)
    if names is not None:
        named = set(names) == set(table.columns)
        grid = pd.DataFrame(grid, columns=table.columns if named else names)[names]
    predicted = model.predict(grid).reshape(resolution, resolution)

    frame: dict[str, Any] = {"origin": "lower", "aspect": "auto", "interpolation": "nearest"}
    frame["extent"] = edges[[0, -1]].T.ravel()
    if is_classifier(model):
        classes = _classes(y).union(pd.Index(model.classes_), sort=False)
        classes = classes if hasattr(y, "cat") else classes.sort_values()
        colors = to_rgba_array([look_of(at)["color"] for at in range(len(classes))], alpha=0.22)
        codes = classes.get_indexer(pd.Index(predicted.ravel())).reshape(predicted.shape)
        ax.imshow((colors * 255).astype(np.uint8)[codes], **frame)
        _draw_classes(ax, table, pd.Categorical(np.ravel(y), classes))
    else:
        ax.imshow(predicted, norm=_draw_amounts(ax, table, y), **frame)
    return _finish(ax, *_axis_names(table))


def unit_balls(ps: Iterable[float] = (1, 2, np.inf), ax: Axes | None = None) -> Axes:
    """For each Minkowski power, outline the points at distance 1 from the origin."""
    ax = ax or plt.subplots()[1]
    angles = np.linspace(0, 2 * np.pi, 721)
    circle = np.column_stack([np.cos(angles), np.sin(angles)])
    names = {1: _("Manhattan (p = 1)"), 2: _("Euclidean (p = 2)"), np.inf: _("Chebyshev (p = ∞)")}
    for at, p in enumerate(ps):
        outline = circle / minkowski(circle, [0, 0], p)[:, None]
        line = {"color": look_of(at)["color"], "linestyle": ["--", "-", ":", "-."][at % 4]}
        ax.plot(*outline.T, linewidth=2, label=names.get(p, f"p = {p:g}"), **line)
    ax.plot(0, 0, "k+")
    ax.set(aspect="equal", xticks=[-1, 0, 1], yticks=[-1, 0, 1])
    _finish(ax, _("gap in the first feature"), _("gap in the second feature"))
    ax.legend(loc="center left", bbox_to_anchor=(1, 0.5), frameon=False)
    return letter(ax)


def k_curve(search: KSearch, ax: Axes | None = None) -> Axes:
    """Draw the result of `choose_k`: each K's mean score, and its spread over the folds."""
    ax = ax or plt.subplots()[1]
    ks, (mean, std) = search.scores.index, search.scores.to_numpy().T
    ax.plot(ks, mean, "o-", color=COLORS[0], markersize=4, label=_("mean of the folds"))
    spread = _("± 1 standard deviation")
    ax.fill_between(ks, mean - std, mean + std, color=COLORS[0], alpha=0.18, lw=0, label=spread)
    best = _("best: K = {k}").format(k=search.best_k)
    ax.axvline(search.best_k, color=COLORS[1], linestyle="--", label=best)
    ax.xaxis.set_major_locator(MaxNLocator(integer=True))
    return _finish(ax, _("K (number of neighbors)"), search.score_name)


def confusion(result: Evaluation, ax: Axes | None = None) -> Axes:
    """Draw the result of `evaluate` as a heatmap of its confusion matrix."""
    labels = [literal(label) for label in _classes(result.matrix.index)]
    ax = ax or plt.subplots()[1]
    crowded = len(labels) * max(map(len, labels)) > 36
    ConfusionMatrixDisplay(result.matrix.to_numpy(), display_labels=labels).plot(
        ax=ax,
        cmap="Blues",
        colorbar=False,
        values_format="d",
        xticks_rotation="vertical" if crowded else "horizontal",
        include_values=len(labels) <= 15,
        im_kw={"vmin": 0},
    )
    return _finish(ax, _("predicted"), _("actual"))


def residuals(y_true: ArrayLike, y_pred: ArrayLike, ax: Axes | None = None) -> Axes:
    """Draw how far off each predicted amount is. Above the line, the prediction was too low."""
    actual, predicted = np.ravel(y_true).astype(float), np.ravel(y_pred).astype(float)
    if len(actual) != len(predicted) or not len(actual):
        raise ValueError(
            f"y_true has {len(actual)} amounts and y_pred has {len(predicted)}. "
            "Give one of each for every row."
        )
    ax, name = ax or plt.subplots()[1], getattr(y_true, "name", None)
    ax.scatter(predicted, actual - predicted, color=COLORS[0], **_dots(len(actual)))
    ax.axhline(0, color="0.3", linewidth=1)
    ax.locator_params(axis="x", nbins=5)  # Long numbers, such as prices, need the room.
    across = _("predicted {name}").format(name=name) if isinstance(name, str) else _("predicted")
    return _finish(ax, across, _("residual (actual − predicted)"))


def _two_features(X: Any) -> pd.DataFrame:
    table = pd.DataFrame(X)
    if table.shape[1] != 2:
        raise ValueError(
            f"This plot has two axes, but X has {table.shape[1]} columns. Choose two of them."
        )
    for name, column in table.items():
        if not pd.api.types.is_numeric_dtype(column.infer_objects()):
            raise ValueError(f"Column {name!r} does not hold numbers. Choose another to draw.")
    return table.astype(float)


def _axis_names(table: pd.DataFrame) -> list[str]:
    unnamed = _("feature {position}")
    return [name if isinstance(name, str) else unnamed.format(position=name) for name in table]


def _classes(y: Any) -> pd.Index:
    classes = pd.Categorical(y if np.ndim(y) == 1 else np.ravel(y)).categories
    if len(classes) > MOST_CLASSES:
        raise ValueError(
            f"y has {len(classes)} classes, and a plot can tell {MOST_CLASSES} apart. "
            "Draw some of them or, if y is an amount, use a regressor."
        )
    return classes


def _dots(n_rows: int) -> dict[str, Any]:
    size = np.clip(500 / np.sqrt(n_rows), 4, 70)
    return {"s": size, "edgecolor": "white", "linewidth": 0.5 * (size > 10), "zorder": 2}


def _draw_rows(ax: Axes, model: Any, table: pd.DataFrame, y: Any) -> None:
    (_draw_classes if is_classifier(model) else _draw_amounts)(ax, table, y)


def _draw_classes(ax: Axes, table: pd.DataFrame, y: Any) -> None:
    labels = np.ravel(y)
    if len(labels) != len(table):
        raise ValueError(f"X has {len(table)} rows but y has {len(labels)}. Give one per row.")
    for at, label in enumerate(_classes(y)):
        members = table.to_numpy()[labels == label]
        if len(members):
            # The zero-width space keeps a label that starts with _ in the legend.
            name = literal(label).replace("_", "\u200b_", str(label).startswith("_"))
            ax.scatter(members[:, 0], members[:, 1], label=name, **look_of(at), **_dots(len(table)))


def _draw_amounts(ax: Axes, table: pd.DataFrame, y: Any) -> Any:
    dots = ax.scatter(table.iloc[:, 0], table.iloc[:, 1], c=np.ravel(y), **_dots(len(table)))
    name = getattr(y, "name", None) or _("target")
    letter(ax.figure.colorbar(dots, ax=ax, label=literal(name)).ax)
    return dots.norm


def _draw_query(ax: Axes, spot: Any) -> None:
    x, y = spot
    ax.scatter(x, y, 260, "black", marker="*", edgecolor="white", zorder=4, label=_("query"))


def _finish(ax: Axes, x_name: str, y_name: str) -> Axes:
    ax.set(xlabel=literal(x_name), ylabel=literal(y_name))
    entries = len(ax.get_legend_handles_labels()[0])
    if entries:
        # Searching for the best place takes seconds among many points.
        crowded = sum(len(np.asarray(dots.get_offsets())) for dots in ax.collections) > 5000
        ax.legend(loc="upper right" if crowded else "best", ncols=1 + entries // 9)
    return letter(ax)
