"""The words beside the picture: the verdict, the vote and the controls."""

from html import escape

from knn_course.interactive.axes import Axis
from knn_course.interactive.picture import icon
from knn_course.interactive.scene import FIRST_P, Scene
from knn_course.language import _
from knn_course.style import look_of


def sentences() -> dict[str, str]:
    """Give the sentences that the script chooses from. Those on ties are also `explain`'s."""
    return {
        "verdict": _("The prediction is “{label}”, with {share} of the vote."),
        "rowAtOrigin": _("A row lies at the origin and has no direction, so cosine is undefined."),
        "queryAtOrigin": _("The query lies at the origin, where cosine is undefined."),
        "meanIsOrigin": _("Standardization moves the origin to the mean of the rows."),
        "noPair": _(
            "Cosine and min-max scaling cannot be chosen together: "
            "min-max can put a row at the origin, where cosine is undefined."
        ),
        "added": _("Points added: {count}."),
        "sharedSeats": _("{rows} rows are equally near, so they share the seats left ({seats})."),
        "byNearest": _("The vote is split, so it goes to the class with the nearest member."),
        "bySize": _(
            "The vote is split and the nearest members are equally near, "
            "so it goes to the class with more training rows."
        ),
        "byName": _(
            "The vote is split and nothing in the data tells the classes apart, "
            "so it goes to the name that sorts first."
        ),
    }


def write(scene: Scene, axes: list[Axis]) -> str:
    """Give HTML for the panel. The notes come last, so that they never push a control away."""
    return f"""<div class="knn-panel">
<div class="knn-verdict" role="status">{escape(_verdict(scene))}</div>{_tally(scene)}
<form autocomplete="off"><fieldset class="knn-controls" disabled>
{_settings(scene)}{_query_and_points(scene, axes)}</fieldset></form></div>
<div class="knn-notes" role="status">{escape(" ".join(_notes(scene)))}</div>"""


def _verdict(scene: Scene) -> str:
    if scene.problem:
        return sentences()[scene.problem]
    winner = int(scene.predict(scene.query[None])[0])
    percent = _half_up(100 * _votes(scene)[winner] / scene.k)
    return sentences()["verdict"].format(label=scene.classes[winner], share=f"{percent}%")


def _notes(scene: Scene) -> list[str]:
    notes = list(scene.explanation.ties) if scene.explanation else []
    if (scene.metric, scene.scaling) == ("cosine", "standard"):
        notes.append(sentences()["meanIsOrigin"])
    if scene.metric == "cosine" or scene.scaling == "minmax":
        notes.append(sentences()["noPair"])
    return notes


def _votes(scene: Scene) -> list[float]:
    votes = scene.explanation.votes if scene.explanation else None
    return [0.0] * len(scene.classes) if votes is None else votes.sort_index().tolist()


def _half_up(value: float) -> int:
    """Round as drawing.js does, whichever side of a half the arithmetic left the value."""
    return int(value + 0.500001)


def _tally(scene: Scene) -> str:
    """Give the legend of the classes, each with a bar for its votes."""
    lines = "".join(
        f'<div role="listitem" style="--color:{look_of(code)["color"]};'
        f'--share:{votes / scene.k:.3f}">{icon(**look_of(code))}<span>{escape(label)}</span>'
        f'<span class="knn-bar"></span><b>{_half_up(100 * votes) / 100:g}</b></div>'
        for code, (label, votes) in enumerate(zip(scene.classes, _votes(scene), strict=True))
    )
    return f'<div class="knn-tally" role="list" aria-label="{escape(_("Votes"))}">{lines}</div>'


def _settings(scene: Scene) -> str:
    metrics = {
        "euclidean": _("Euclidean"),
        "manhattan": _("Manhattan"),
        "minkowski": _("Minkowski"),
        "chebyshev": _("Chebyshev"),
        "cosine": _("cosine"),
    }
    weights = {"uniform": _("uniform"), "distance": _("by distance")}
    scalings = {"none": _("none"), "standard": _("standard"), "minmax": _("min-max")}
    ks = f'min="1" max="{len(scene.rows)}" value="{scene.k}"'
    ps = f'min="1" max="10" step="0.5" value="{FIRST_P}"'
    return (
        _line(_("K"), _slider("k", _("K (number of neighbors)"), ks))
        + _line(_("Metric"), _menu("metric", _("Metric"), metrics, scene.metric))
        + _line(
            _("p"),
            _slider("p", _("p (the Minkowski power)"), ps),
            'data-line="p"' + " hidden" * (scene.metric != "minkowski"),
        )
        + _line(_("Weights"), _switch("weights", weights, scene.weights))
        + _line(_("Scaling"), _switch("scaling", scalings, scene.scaling))
    )


def _query_and_points(scene: Scene, axes: list[Axis]) -> str:
    boxes = "".join(
        f'<label class="knn-box"><input type="number" name="{name}" step="any" required'
        f' min="{axis.low}" max="{axis.high}" value="{repr(value).removesuffix(".0")}">'
        f"<span>{escape(feature)}</span></label>"
        for name, axis, value, feature in zip(
            "xy", axes, scene.query.tolist(), scene.features, strict=True
        )
    )
    classes = {str(code): label for code, label in enumerate(scene.classes)}
    return (
        _line(_("Query"), boxes)
        + _line(_("New point"), _menu("code", _("Class of the new point"), classes, "0"))
        + f'<div class="knn-buttons">{_button("add", _("Add it at the query"))}'
        + f"{_button('restart', _('Reset'))}</div>"
    )


def _line(title: str, controls: str, attributes: str = "") -> str:
    return (
        f'<div class="knn-line" role="group" aria-label="{escape(title)}" {attributes}>'
        f"<span>{escape(title)}</span><div>{controls}</div></div>\n"
    )


def _slider(name: str, title: str, limits: str) -> str:
    """Give a slider with a box beside it, since no finger can pick one K among hundreds."""
    shared = f'aria-label="{escape(title)}" {limits}'
    return (
        f'<input type="range" name="{name}" {shared}>'
        f'<input type="number" name="{name}Box" required {shared}>'
    )


def _menu(name: str, title: str, choices: dict[str, str], chosen: str) -> str:
    options = "".join(
        f'<option value="{value}"{" selected" * (value == chosen)}>{escape(label)}</option>'
        for value, label in choices.items()
    )
    return f'<select name="{name}" aria-label="{escape(title)}">{options}</select>'


def _switch(name: str, choices: dict[str, str], chosen: str) -> str:
    return "".join(
        f'<label class="knn-choice"><input type="radio" name="{name}" value="{value}"'
        f"{' checked' * (value == chosen)}>{escape(label)}</label>"
        for value, label in choices.items()
    )


def _button(name: str, label: str) -> str:
    return f'<button type="button" name="{name}">{escape(label)}</button>'
