"""Exercises of chapter 14."""

from functools import partial

import numpy as np
import pandas as pd
from sklearn.metrics.pairwise import cosine_similarity

from knn_course import datasets
from knn_course.language import N_
from knn_course.practice.exercise import Exercise


def is_stranger(to_neighbors: np.ndarray, limit: float) -> np.ndarray:
    return to_neighbors[:, 0] > limit


def word_weights(counts: np.ndarray) -> np.ndarray:
    texts_with_word = (counts > 0).sum(axis=0)
    return 1 + np.log((1 + len(counts)) / (1 + texts_with_word))


def most_similar_film(ratings: pd.DataFrame, film: str) -> str:
    centered = ratings.sub(ratings.mean(axis=1), axis=0).fillna(0)
    similarity = cosine_similarity(centered[[film]].T, centered.T)[0]
    return pd.Series(similarity, index=ratings.columns).drop(film).idxmax()


def recommend(known: pd.DataFrame, member: pd.Series, k: int, n: int) -> list[str]:
    centered = known.sub(known.mean(axis=1), axis=0).fillna(0)
    taste = (member - member.mean()).fillna(0)
    similarity = cosine_similarity([taste], centered)[0]
    nearest = (-similarity).argsort()[:k]
    scores = centered.iloc[nearest].mul(similarity[nearest], axis=0).sum()
    return list(scores[member.isna()].nlargest(n).index)


def _centered(ratings: pd.DataFrame) -> pd.DataFrame:
    return ratings.sub(ratings.mean(axis=1), axis=0).fillna(0)


def _nearest_column(table: pd.DataFrame, film: str) -> str:
    similarity = cosine_similarity(table[[film]].T, table.T)[0]
    return pd.Series(similarity, index=table.columns).drop(film).idxmax()


def _recommend_but(slip: str, known: pd.DataFrame, member: pd.Series, k: int, n: int) -> list[str]:
    everyone = pd.concat([known, member.to_frame().T])
    rows = (everyone.fillna(0) if slip == "uncentered" else _centered(everyone)).to_numpy()
    similarity = cosine_similarity(rows[-1:], rows[:-1])[0]
    nearest = (similarity if slip == "farthest" else -similarity).argsort()[:k]
    weights = np.ones(k) if slip == "unweighted" else similarity[nearest]
    scores = pd.Series(weights @ rows[nearest], index=known.columns)
    return list((scores if slip == "rated" else scores[member.isna()]).nlargest(n).index)


def _four_members() -> pd.DataFrame:
    return pd.DataFrame(
        [[9, 3, 8, np.nan], [8, 4, np.nan, 9], [3, 9, 2, 6], [np.nan, 7, 4, 10]],
        index=["Ana", "Ben", "Cho", "Dev"],
        columns=["A", "B", "C", "D"],
    )


def _film_probes() -> list[tuple]:
    club = datasets.film_ratings().iloc[:120, ::4]
    return [(_four_members(), "A"), *((club, film) for film in club.columns[:5])]


def _member_probes() -> list[tuple]:
    club = datasets.film_ratings()
    return [
        (_four_members(), pd.Series({"A": 9, "B": 5, "C": np.nan, "D": np.nan}), 2, 1),
        *((club.iloc[:60], club.iloc[at], 8, 4) for at in (100, 101, 102)),
    ]


EXERCISES = [
    Exercise(
        "spot-strangers",
        is_stranger,
        probes=lambda: [
            (np.array([[0.1, 0.2, 0.4], [3.0, 3.5, 4.0], [0.5, 2.0, 2.6], [0.2, 0.3, 1.5]]), 1.0),
            (np.array([[2.5, 2.6], [1.5, 4.0], [0.3, 2.2]]), 2.0),
        ],
        hints=[
            N_("Each customer's nearest neighbor is in the first column."),
            N_("Comparing a whole column with `limit` gives one `True` or `False` per row."),
        ],
        mistakes={
            N_("You tested the farthest neighbor. One near neighbor is enough to belong."): (
                lambda to_neighbors, limit: to_neighbors[:, -1] > limit
            ),
            N_("You tested the mean distance. Only the nearest neighbor matters here."): (
                lambda to_neighbors, limit: to_neighbors.mean(axis=1) > limit
            ),
            N_("You took the first row, which is one customer. You need the first column."): (
                lambda to_neighbors, limit: to_neighbors[0] > limit
            ),
            N_("Your answers are the wrong way around: `True` should mark a stranger."): (
                lambda to_neighbors, limit: to_neighbors[:, 0] <= limit
            ),
        },
    ),
    Exercise(
        "word-weights",
        word_weights,
        probes=lambda: [
            (np.array([[2, 0], [1, 3], [4, 0]]),),
            (np.array([[1, 0, 2, 0, 1], [3, 1, 0, 0, 1], [1, 0, 5, 0, 0], [2, 0, 1, 7, 0]]),),
        ],
        hints=[
            N_("`counts > 0` marks the texts that use each word, however often."),
            N_("Add those marks down each column, with `axis=0`. There are `len(counts)` texts."),
        ],
        mistakes={
            N_("You counted every use of a word. Count the texts that use it at all."): (
                lambda counts: 1 + np.log((1 + len(counts)) / (1 + counts.sum(axis=0)))
            ),
            N_("You have one weight per text. Each word is a column, so add down the columns."): (
                lambda counts: 1 + np.log((1 + len(counts)) / (1 + (counts > 0).sum(axis=1)))
            ),
            N_("Your fraction is upside down, which gives rare words the smallest weights."): (
                lambda counts: 2 - word_weights(counts)
            ),
            N_("The 1 in front of the logarithm is missing."): (
                lambda counts: word_weights(counts) - 1
            ),
        },
    ),
    Exercise(
        "most-similar-film",
        most_similar_film,
        probes=_film_probes,
        hints=[
            N_("Center first. `cosine_similarity` compares rows, and `.T` makes the films rows."),
            N_("Put the film's similarities in a Series with `ratings.columns` as its index."),
            N_("`drop(film)` leaves the film itself out, and `idxmax` names the best of the rest."),
        ],
        mistakes={
            N_("You returned the film itself, which is always its own best match."): (
                lambda ratings, film: film
            ),
            N_("You did not center, so an unrated film counts as worse than the worst."): (
                lambda ratings, film: _nearest_column(ratings.fillna(0), film)
            ),
            N_("You subtracted each film's mean. Subtract each member's mean."): (
                lambda ratings, film: _nearest_column(_centered(ratings.T).T, film)
            ),
            N_("You filled in zeros before centering, so they dragged down each member's mean."): (
                lambda ratings, film: _nearest_column(_centered(ratings.fillna(0)), film)
            ),
        },
    ),
    Exercise(
        "weighted-recommender",
        recommend,
        probes=_member_probes,
        hints=[
            N_("`(member - member.mean()).fillna(0)` centers the member."),
            N_(
                "`cosine_similarity([taste], centered)[0]` compares one centered member with all "
                "the known ones. Sort it from high to low to find the neighbors."
            ),
            N_(
                "Multiply each neighbor's centered row by its similarity and add the rows up. "
                "Keep the films where `member.isna()`, and take the index of `nlargest(n)`."
            ),
        ],
        mistakes={
            N_("You recommend films that the member has already rated."): (
                partial(_recommend_but, "rated")
            ),
            N_("Your neighbors all count alike. Multiply each one's row by its similarity."): (
                partial(_recommend_but, "unweighted")
            ),
            N_("You filled in zeros without centering, so unrated counts as the worst rating."): (
                partial(_recommend_but, "uncentered")
            ),
            N_("You took the least similar members. With similarity, larger means nearer."): (
                partial(_recommend_but, "farthest")
            ),
        },
    ),
]
