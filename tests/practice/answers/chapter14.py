import numpy as np
from sklearn.feature_extraction.text import TfidfTransformer

from knn_course import distances


def center(ratings):
    return ratings.apply(lambda row: row - row.mean(), axis=1).fillna(0)


def best_match(table, film):
    others = [name for name in table if name != film]
    return min(others, key=lambda name: distances.cosine(table[name], table[film]))


def recommend(known, member, k, n, weighted=True, skip_rated=True):
    rows = center(known)
    similarity = distances.cosine_similarity(rows, member.fillna(member.mean()) - member.mean())
    nearest = np.argsort(similarity)[-k:]
    weights = similarity[nearest] if weighted else None
    scores = {film: np.average(rows[film].iloc[nearest], weights=weights) for film in known}
    films = [film for film in known if np.isnan(member[film]) or not skip_rated]
    return sorted(films, key=scores.get, reverse=True)[:n]


RIGHT = {
    "spot-strangers": lambda table, limit: [min(row) > limit for row in table],
    "word-weights": lambda counts: TfidfTransformer().fit(counts).idf_,
    "most-similar-film": lambda ratings, film: best_match(center(ratings), film),
    "weighted-recommender": recommend,
}

WRONG = {
    "spot-strangers": {
        "farthest": lambda table, limit: (table > limit).any(axis=1),
        "wrong way around": lambda table, limit: table.min(axis=1) < limit,
    },
    "word-weights": {
        "every use": lambda counts: [
            1 + np.log((len(counts) + 1) / (sum(word) + 1)) for word in counts.T
        ],
        "in front": lambda counts: np.log((len(counts) + 1) / (np.count_nonzero(counts, 0) + 1)),
    },
    "most-similar-film": {
        "did not center": lambda ratings, film: best_match(ratings.fillna(0), film),
        "each film's mean": lambda ratings, film: best_match(
            (ratings - ratings.mean()).fillna(0), film
        ),
        "before centering": lambda ratings, film: best_match(center(ratings.fillna(0)), film),
    },
    "weighted-recommender": {
        "already rated": lambda *given: recommend(*given, skip_rated=False),
        "count alike": lambda *given: recommend(*given, weighted=False),
    },
}
