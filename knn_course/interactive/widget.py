"""From a table to a playground: check it, and put its HTML together."""

import json
from dataclasses import asdict, dataclass
from html import escape
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from knn_course import distances, validation, voting
from knn_course.estimators import KNNClassifier
from knn_course.explanation import one_row
from knn_course.interactive import panel, picture
from knn_course.interactive.axes import Axis, axes_around
from knn_course.interactive.scene import SCALERS, Scene
from knn_course.language import _
from knn_course.style import COLORS

MOST_ROWS = 1000
MOST_CLASSES = len(COLORS)
DEFAULT_K = 5
SCRIPTS = ("knn.js", "drawing.js", "controls.js")


def playground(
    X: ArrayLike,
    y: ArrayLike,
    query: Any = None,
    *,
    k: int = DEFAULT_K,
    metric: str = "euclidean",
    weights: str = "uniform",
    scaling: str = "none",
) -> "Playground":
    """Show a table and its decision map, with a query to drag and settings to change.

    End a notebook cell with it. The arguments say only how it opens.

    Args:
        X: Two columns of numbers, and at most 1,000 rows.
        y: Each row's class. There can be at most 8 classes.
        query: One row, such as [25, 150]. By default, the middle of the picture.
        k: The number of neighbors. For a table of fewer than 5 rows, the default is all of them.
        metric: "euclidean", "manhattan", "minkowski" (it opens at p = 3), "chebyshev" or "cosine".
        weights: "uniform" or "distance".
        scaling: "none", "standard" or "minmax". Cosine does not go with "minmax".

    >>> playground([[1, 1], [2, 3], [8, 5]], ["protein", "protein", "fruit"], query=[8, 2])
    <KNN playground: open it in a notebook or a browser>
    """
    rows = _two_features(X)
    classes, codes = validation.encode_classes(y, len(rows))
    if len(classes) > MOST_CLASSES:
        raise ValueError(
            f"y has {len(classes)} classes, but the playground has colors for {MOST_CLASSES}. "
            f"Keep the rows of up to {MOST_CLASSES} classes."
        )
    if k == DEFAULT_K:
        k = min(k, len(rows))
    validation.check_k(k, len(rows))
    _check_choices(metric, weights, scaling)

    columns = list(X.columns) if isinstance(X, pd.DataFrame) else [0, 1]
    if query is None:
        spot = np.array([axis.middle for axis in axes_around(rows)])
    else:
        spot = _two_features(one_row(query, columns))[0]
    unnamed = _("feature {position}")
    names = [name if isinstance(name, str) else unnamed.format(position=name) for name in columns]
    labels = [str(label) for label in classes]
    return Playground(Scene(rows, codes, names, labels, spot, int(k), metric, weights, scaling))


@dataclass(repr=False, eq=False)
class Playground:
    """What `playground` returns. It displays itself."""

    scene: Scene

    def __repr__(self) -> str:
        return _("<KNN playground: open it in a notebook or a browser>")

    def _repr_html_(self) -> str:
        scene = self.scene
        axes = axes_around(np.vstack([scene.rows, scene.query]))
        script = "".join(map(_read, SCRIPTS))
        # The last two classes keep MathJax from a label's dollar signs.
        # The braces keep the script's names private.
        return (
            '<div class="knn-playground tex2jax_ignore mathjax_ignore"'
            f' role="group" aria-label="{escape(_("KNN playground"))}"'
            f' data-setup="{escape(_setup(scene, axes))}">'
            f"<style>{_read('playground.css')}</style>\n"
            f"{picture.draw(scene, axes)}\n{panel.write(scene, axes)}\n"
            f'<script>"use strict"; {{\n{script}}}</script></div>'
        )


def _two_features(X: Any) -> NDArray:
    rows = validation.check_features(KNNClassifier(), X, fitting=True)
    if rows.shape[1] != 2:
        raise ValueError(
            f"The playground draws two features, but X has {rows.shape[1]}. Give it two columns."
        )
    if len(rows) > MOST_ROWS:
        raise ValueError(
            f"X has {len(rows):,} rows, but the playground takes up to {MOST_ROWS:,}. "
            f"Give it a sample, such as table.sample({MOST_ROWS}), or use plots.decision_map."
        )
    return rows


def _check_choices(metric: str, weights: str, scaling: str) -> None:
    for name, value, choices in [
        ("metric", metric, distances.METRICS),
        ("weights", weights, voting.WEIGHTS),
        ("scaling", scaling, tuple(SCALERS)),
    ]:
        if value not in choices:
            raise ValueError(f"{name} is {value!r}. Use one of: {', '.join(choices)}.")
    if (metric, scaling) == ("cosine", "minmax"):
        raise ValueError(
            "Min-max scaling can put a row at the origin, where cosine is undefined. "
            "Use another scaling, or another metric."
        )


def _setup(scene: Scene, axes: list[Axis]) -> str:
    """Write down all that the scripts need to know."""
    setup = {
        "rows": scene.rows.tolist(),
        "codes": scene.codes.tolist(),
        "classes": scene.classes,
        "axes": [asdict(axis) for axis in axes],
        "words": panel.sentences(),
        **picture.looks(scene),
    }
    return json.dumps(setup, separators=(",", ":"), ensure_ascii=False)


def _read(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")
