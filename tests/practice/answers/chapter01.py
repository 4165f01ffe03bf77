"""Answers to the exercises of chapter 1, as students would write them."""

from statistics import mean


def members_by_loop(labels, clusters, number):
    return [labels[row] for row in range(len(labels)) if clusters[row] == number]


def width_by_loop(lengths, widths, length, margin):
    return mean(widths[row] for row in range(len(widths)) if abs(lengths[row] - length) <= margin)


def closest_by_loop(lengths, species, length):
    best = 0
    for row in range(len(lengths)):
        if abs(lengths[row] - length) < abs(lengths[best] - length):
            best = row
    return species[best]


RIGHT = {
    "count-classes": lambda labels: labels.nunique(),
    "cluster-members": members_by_loop,
    "estimate-width": width_by_loop,
    "species-by-memory": closest_by_loop,
}

WRONG = {
    "count-classes": {
        "counted the rows.": lambda labels: labels.count(),
        "classes themselves": lambda labels: set(labels.tolist()),
        "listed the classes": lambda labels: labels.unique(),
        "rows in each class": lambda labels: labels.value_counts(),
    },
    "cluster-members": {
        "position of a row": lambda labels, clusters, number: labels.iloc[number],
        "the mask": lambda labels, clusters, number: [one == number for one in clusters],
        "cluster numbers": lambda labels, clusters, number: [c for c in clusters if c == number],
    },
    "estimate-width": {
        "every flower": lambda lengths, widths, length, margin: sum(widths) / len(widths),
        "no lower end": lambda lengths, widths, length, margin: mean(
            widths[lengths <= length + margin]
        ),
        "exactly": lambda lengths, widths, length, margin: mean(
            widths[(lengths > length - margin) & (lengths < length + margin)]
        ),
    },
    "species-by-memory": {
        "shortest": lambda lengths, species, length: species[(lengths - length).argmin()],
        "right row": lambda lengths, species, length: ((lengths - length) ** 2).argmin(),
    },
}
