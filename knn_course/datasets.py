"""The course's data, as DataFrames. Nothing is downloaded, and each call gives a fresh copy."""

from pathlib import Path

import pandas as pd
from sklearn.datasets import load_breast_cancer, load_iris

from knn_course.simulations import ad_clicks, customers, film_ratings, songs

__all__ = [
    "ad_clicks",
    "breast_cancer",
    "customers",
    "film_ratings",
    "fish",
    "five_points",
    "foods",
    "help_pages",
    "households",
    "houses",
    "iris",
    "penguins",
    "songs",
]

_DATA = Path(__file__).parent / "data"


def foods() -> pd.DataFrame:
    """Six foods, by name, rated from 1 to 10 for sweetness and crunchiness, with their kind.

    >>> foods().loc["grape"].tolist()
    [np.int64(8), np.int64(5), 'fruit']
    """
    return pd.DataFrame(
        {
            "sweetness": [8, 2, 7, 7, 3, 1],
            "crunchiness": [5, 3, 10, 3, 8, 1],
            "kind": ["fruit", "protein", "vegetable", "fruit", "vegetable", "protein"],
        },
        index=["grape", "fish", "carrot", "orange", "celery", "cheese"],
    )


def five_points() -> pd.DataFrame:
    """Five made-up points (x1, x2), each with a class, `label`, and an amount, `target`."""
    return pd.DataFrame(
        {
            "x1": [25, 33, 38, 45, 28],
            "x2": [25, 30, 30, 35, 40],
            "label": [0, 0, 1, 1, 0],
            "target": [10, 20, 30, 40, 50],
        }
    )


def fish() -> pd.DataFrame:
    """Length, weight and `species` of 35 bream (`target` 1) and 14 smelt (0) from one lake."""
    return pd.read_csv(_DATA / "fish.csv")


def iris() -> pd.DataFrame:
    """Four measurements and the `species` of 150 iris flowers."""
    bunch = load_iris(as_frame=True)
    return bunch.data.assign(species=bunch.target_names[bunch.target])


def breast_cancer() -> pd.DataFrame:
    """30 measurements of the cell nuclei in each of 569 breast tissue samples.

    The `diagnosis` is malignant (`target` 0, 212 rows) or benign (1, 357 rows). The
    measurements come from microscope images, and the source gives them no physical units.
    """
    bunch = load_breast_cancer(as_frame=True)
    return bunch.data.assign(diagnosis=bunch.target_names[bunch.target], target=bunch.target)


def households() -> pd.DataFrame:
    """Yearly income and food spending of 235 Belgian households, published by Engel in 1857."""
    return pd.read_csv(_DATA / "households.csv")


def houses() -> pd.DataFrame:
    """2,930 house sales in Ames, Iowa, from 2006 to 2010: eleven features and the price."""
    return pd.read_csv(_DATA / "houses.csv")


def penguins() -> pd.DataFrame:
    """344 penguins of three species from the Palmer Archipelago. Some values are missing."""
    return pd.read_csv(_DATA / "penguins.csv")


def help_pages() -> pd.DataFrame:
    """16 made-up help pages of a bike rental service, by title, with two questions for each.

    The `question` borrows words from the page's `text`. The `reworded` one avoids its key words.
    """
    return pd.read_csv(_DATA / "help_pages.csv", index_col="title")
