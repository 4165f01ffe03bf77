"""Exercises of chapter 1."""

import pandas as pd

from knn_course.language import N_
from knn_course.practice.exercise import Exercise


def count_classes(labels: pd.Series) -> int:
    return len(set(labels))


def labels_in_cluster(labels: pd.Series, clusters: pd.Series, number: int) -> pd.Series:
    return labels[clusters == number]


def estimate_width(lengths: pd.Series, widths: pd.Series, length: float, margin: float) -> float:
    similar = lengths.between(length - margin, length + margin)
    return widths[similar].mean()


def species_by_memory(lengths: pd.Series, species: pd.Series, length: float) -> str:
    gaps = (lengths - length).abs()
    return species[gaps.idxmin()]


def _clustered_pets() -> tuple[pd.Series, pd.Series]:
    return pd.Series(["cat", "dog", "cat", "hen", "dog", "hen"]), pd.Series([1, 0, 1, 1, 2, 0])


def _petals() -> tuple[pd.Series, pd.Series]:
    return pd.Series([1.0, 3.75, 4.0, 4.25, 6.0]), pd.Series([0.2, 1.0, 1.1, 1.5, 2.4])


def _logbook() -> tuple[pd.Series, pd.Series]:
    species = ["versicolor", "setosa", "virginica", "versicolor", "virginica"]
    return pd.Series([4.0, 1.5, 6.0, 5.1, 4.6]), pd.Series(species)


EXERCISES = [
    Exercise(
        "count-classes",
        count_classes,
        probes=lambda: [
            (pd.Series(["cat", "dog", "cat", "cat"]),),
            (pd.Series(["oak", "elm", "ash", "elm", "fir", "oak"]),),
            (pd.Series(["setosa", "setosa"]),),
        ],
        hints=[
            N_("A class counts once, however many rows have it as their label."),
            N_("`set(labels)` keeps one copy of each label, and `len` counts the items in a set."),
        ],
        mistakes={
            N_("You counted the rows. Rows with the same label belong to one class."): len,
            N_("You found the classes themselves. Now return how many there are."): set,
            N_("You listed the classes. Return the length of that list."): pd.unique,
            N_("You counted the rows in each class. Return the number of classes instead."): (
                lambda labels: labels.value_counts().to_dict()
            ),
        },
    ),
    Exercise(
        "cluster-members",
        labels_in_cluster,
        probes=lambda: [(*_clustered_pets(), number) for number in (1, 0, 2)],
        hints=[
            N_("Go through the rows, and keep a label when its row's cluster equals `number`."),
            N_(
                "`clusters == number` is a mask with `True` for the rows that you want. "
                "Put it in square brackets after the column that you want them from."
            ),
        ],
        mistakes={
            N_("You used `number` as the position of a row. It names a cluster of rows."): (
                lambda labels, clusters, number: labels[number]
            ),
            N_("You have the mask. Now use it to pick out the labels."): (
                lambda labels, clusters, number: clusters == number
            ),
            N_("You picked the right rows, but returned their cluster numbers, not labels."): (
                lambda labels, clusters, number: clusters[clusters == number]
            ),
            N_("You dropped the repeats. Return one label for every row in the cluster."): (
                lambda labels, clusters, number: labels[clusters == number].unique()
            ),
        },
    ),
    Exercise(
        "estimate-width",
        estimate_width,
        # Quarters are exact in binary, so rounding cannot move a flower across the band's edge.
        probes=lambda: [(*_petals(), 4.0, 0.5), (*_petals(), 5.0, 1.0), (*_petals(), 2.0, 1.875)],
        hints=[
            N_("Choose the flowers by their lengths, and then average their widths."),
            N_("The band runs from `length - margin` to `length + margin`, ends included."),
            N_("`lengths.between(low, high)` gives a mask, and `widths[mask]` keeps those widths."),
        ],
        mistakes={
            N_("You averaged every flower. Keep only those of a similar length."): (
                lambda lengths, widths, length, margin: widths.mean()
            ),
            N_("You averaged the lengths of the similar flowers. The target is their width."): (
                lambda lengths, widths, length, margin: estimate_width(
                    lengths, lengths, length, margin
                )
            ),
            N_("Your band has no lower end, so even the shortest petals count as similar."): (
                lambda lengths, widths, length, margin: widths[lengths - length <= margin].mean()
            ),
            N_("You left out the flowers that are exactly `margin` away. They count too."): (
                lambda lengths, widths, length, margin: widths[
                    abs(lengths - length) < margin
                ].mean()
            ),
        },
    ),
    Exercise(
        "species-by-memory",
        species_by_memory,
        probes=lambda: [(*_logbook(), length) for length in (5.8, 1.9, 4.7, 5.0, 3.5)],
        hints=[
            N_("Work out how far each length is from `length`, and look for the smallest gap."),
            N_("A gap of -2 is as wide as a gap of 2. `abs` drops the sign."),
            N_("`gaps.idxmin()` gives the row of the smallest gap. Look it up in `species`."),
        ],
        mistakes={
            N_("Your gaps keep their signs, so the shortest petal always wins."): (
                lambda lengths, species, length: species[(lengths - length).idxmin()]
            ),
            N_("Your gaps keep their signs, so the longest petal always wins."): (
                lambda lengths, species, length: species[(length - lengths).idxmin()]
            ),
            N_("You found the right row. Now return its species."): (
                lambda lengths, species, length: abs(lengths - length).idxmin()
            ),
            N_("You chose the flower with the largest gap, the one least like the query."): (
                lambda lengths, species, length: species[abs(lengths - length).idxmax()]
            ),
        },
    ),
]
