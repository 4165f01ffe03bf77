"""How the course's figures look: colors, markers, sizes and lettering."""

from functools import cache
from typing import Any

import matplotlib as mpl
import pylopdf_fonts_ko
from matplotlib.axes import Axes
from matplotlib.font_manager import FontProperties, fontManager
from matplotlib.rcsetup import cycler
from matplotlib.text import Text

# Okabe and Ito's colors, which color-blind readers can tell apart.
COLORS = ["#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#666666", "#F0E442"]
MARKERS = ["o", "^", "s", "D", "v", "P", "X", "<", ">", "h", "p"]


def use_style() -> None:
    """Give all later figures the course's look, which stays legible on a phone."""
    mpl.rcParams.update(
        {
            "figure.figsize": (5.6, 3.9),
            "figure.dpi": 120,
            "figure.constrained_layout.use": True,
            "figure.facecolor": "white",
            "font.size": 12,
            "font.family": fonts(),
            "axes.titlesize": 12,
            "axes.spines.top": False,
            "axes.spines.right": False,
            "axes.prop_cycle": cycler(color=COLORS),
            "legend.fontsize": 11,
        }
    )


def look_of(position: int) -> dict[str, Any]:
    """Give the color and marker of the class at this position in sorted order."""
    return {"color": COLORS[position % len(COLORS)], "marker": MARKERS[position % len(MARKERS)]}


@cache
def fonts() -> list[str]:
    """Name a Latin font, and a Korean one for the letters that the first lacks."""
    path = pylopdf_fonts_ko.sans_path()
    fontManager.addfont(path)
    return ["DejaVu Sans", FontProperties(fname=path).get_name()]


def literal(label: Any) -> str:
    """Keep matplotlib from reading a label's dollar signs as math."""
    return str(label).replace("$", r"\$")


def letter(ax: Axes) -> Axes:
    """Set the text on these axes in the course's fonts."""
    ax.tick_params(labelfontfamily=fonts())
    for text in ax.findobj(Text):
        text.set_fontfamily(fonts())
    return ax
