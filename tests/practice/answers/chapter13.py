import math

import numpy as np


def boxes_by_loop(lows, highs, query, radius):
    count = 0
    for low, high in zip(lows, highs, strict=True):
        gaps = [max(a - x, 0, x - b) for a, b, x in zip(low, high, query, strict=True)]
        count += math.hypot(*gaps) < radius
    return count


def shared(found, true):
    return [len(set(ours) & set(theirs)) for ours, theirs in zip(found, true, strict=True)]


def places(cell_order, true_cells):
    pairs = zip(cell_order.tolist(), true_cells, strict=True)
    return sorted(order.index(cell) for order, cells in pairs for cell in cells)


def last_place_needed(cell_order, true_cells, target):
    return places(cell_order, true_cells)[math.ceil(target * true_cells.size) - 1]


def probes_for_the_hardest_query(cell_order, true_cells, target):
    each = range(len(cell_order))
    return 1 + max(last_place_needed(cell_order[[i]], true_cells[[i]], target) for i in each)


RIGHT = {
    "cross-validation-distances": lambda n, folds: folds * (n / folds) * (n * (folds - 1) / folds),
    "boxes-within-reach": boxes_by_loop,
    "search-recall": lambda found, true: sum(shared(found, true)) / true.size,
    "fewest-probes": lambda *given: last_place_needed(*given) + 1,
}

WRONG = {
    "cross-validation-distances": {
        "one round": lambda n, folds: (n / folds) * (n - n / folds),
        "its own fold": lambda n, folds: folds * (n / folds) * n,
    },
    "boxes-within-reach": {
        "center": lambda lows, highs, query, radius: sum(
            math.dist(middle, query) < radius for middle in (lows + highs) / 2
        ),
        "square and not a circle": lambda lows, highs, query, radius: np.sum(
            np.all((lows - radius < query) & (query < highs + radius), axis=1)
        ),
    },
    "search-recall": {
        "place by place": lambda found, true: np.sum(found == true) / true.size,
        "share of K": lambda found, true: np.mean(shared(found, true)),
    },
    "fewest-probes": {
        "one short": last_place_needed,
        "every query": probes_for_the_hardest_query,
    },
}
