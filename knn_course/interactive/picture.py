"""The still picture. drawing.js repaints its map and moves its parts, and draws no others."""

from base64 import b64encode
from html import escape
from io import BytesIO
from typing import Any

import numpy as np
from matplotlib.colors import to_rgba_array
from matplotlib.image import imsave
from matplotlib.markers import MarkerStyle
from numpy.typing import NDArray

from knn_course.interactive.axes import Axis
from knn_course.interactive.scene import Scene
from knn_course.language import _
from knn_course.style import look_of

SIDE = 1000  # Of the square picture, in its own units.
MAP_CELLS = 200


def draw(scene: Scene, axes: list[Axis]) -> str:
    """Give HTML for the map, the rows, the query and its neighbors, between two axes."""
    look, query = looks(scene), _place(scene.query, axes)
    places = np.array([_place(row, axes) for row in scene.rows])
    near = places[scene.explanation.ballots.index] if scene.explanation else places[:0]
    rows = "".join(
        f'<path class="knn-rows" fill="{color}" d="{_stamp(shape, places[scene.codes == code])}"/>'
        for code, (color, shape) in enumerate(zip(look["colors"], look["shapes"], strict=True))
    )
    description = _("The rows by {x} and {y}, on a map of the class that each spot would get.")
    description = description.format(x=scene.features[0], y=scene.features[1])
    return f"""<div class="knn-picture">
<div class="knn-y-name">{escape(scene.features[1])}</div>{_ticks(axes[1], "y")}
<div class="knn-plot" style="--x:{query[0]};--y:{query[1]};--near:{len(near)}">
<canvas aria-hidden="true" style="background-image:url({_map(scene, axes)})"></canvas>
<svg viewBox="0 0 {SIDE} {SIDE}" role="img" aria-label="{escape(description)}">
<path class="knn-reach"/><path class="knn-spokes" d="{_stamp(f"L{query[0]} {query[1]}", near)}"/>
{rows}<path class="knn-rings" d="{_stamp(look["ring"], near)}"/></svg>
<button type="button" class="knn-query" disabled
 aria-label="{escape(_("The query. Move it with the arrow keys, or faster with Shift."))}"
>{icon("*")}</button></div>
{_ticks(axes[0], "x")}<div class="knn-x-name">{escape(scene.features[0])}</div>
<div class="knn-key"><span>{icon("*")} {escape(_("query"))}</span>
<span>{icon("o")} {escape(_("neighbors"))}</span>
<span class="knn-reach-key">{escape(_("neighborhood"))}</span></div></div>"""


def looks(scene: Scene) -> dict[str, Any]:
    """Give each class's color and outline, and the ring that goes around a neighbor."""
    size = np.clip(round(300 / np.sqrt(len(scene.rows))), 16, 36)
    classes = [look_of(code) for code in range(len(scene.classes))]
    return {
        "side": SIDE,
        "colors": [look["color"] for look in classes],
        "shapes": [_outline(look["marker"], size) for look in classes],
        "ring": _outline("o", 1.8 * size),
    }


def icon(marker: str, color: str = "none") -> str:
    """Give one of matplotlib's markers as a small picture."""
    path = f'<path fill="{color}" d="M0 0{_outline(marker, 100 if marker == "*" else 70)}"/>'
    return f'<svg class="knn-icon" viewBox="-55 -55 110 110" aria-hidden="true">{path}</svg>'


def _outline(marker: str, size: float) -> str:
    """Trace a marker around wherever the pen is, in SVG's path language."""
    if marker == "o":
        radius = round(size / 2)
        arc = f"a{radius} {radius} 0 1 0"
        return f"m{-radius} 0{arc} {2 * radius} 0{arc} {-2 * radius} 0z"
    style = MarkerStyle(marker)
    corners = style.get_transform().transform(style.get_path().vertices)[:-1] * [size, -size]
    moves = np.diff(corners.round().astype(int), axis=0, prepend=0)
    return f"m{' '.join(map(str, moves.ravel()))}z"


def _stamp(shape: str, places: NDArray) -> str:
    return "".join(f"M{x} {y}{shape}" for x, y in places)


def _place(point: NDArray, axes: list[Axis]) -> list[int]:
    across, up = axes[0].fraction(point[0]), axes[1].fraction(point[1])
    return [int(SIDE * across + 0.5), int(SIDE * (1 - up) + 0.5)]


def _ticks(axis: Axis, name: str) -> str:
    ticks = axis.ticks()
    labels = "".join(
        f'<span style="--at:{axis.fraction(value):.1%}">{label}</span>'
        for value, label in ticks.items()
    )
    style = f"--letters:{max(map(len, ticks.values()))}"
    return f'<div class="knn-{name}-ticks" style="{style}" aria-hidden="true">{labels}</div>'


def _map(scene: Scene, axes: list[Axis]) -> str:
    """Give the decision map as the address of an image."""
    centers = (np.arange(MAP_CELLS) + 0.5) / MAP_CELLS
    xs, ys = (axis.low + centers * (axis.high - axis.low) for axis in axes)
    winners = scene.predict(np.stack(np.meshgrid(xs, ys[::-1]), axis=-1).reshape(-1, 2))
    # NO_CLASS is -1, which picks the last color.
    pixels = to_rgba_array([*looks(scene)["colors"], "none"])[winners]
    png = BytesIO()
    imsave(png, pixels.reshape(MAP_CELLS, MAP_CELLS, 4), format="png", metadata={"Software": ""})
    return f"data:image/png;base64,{b64encode(png.getvalue()).decode()}"
