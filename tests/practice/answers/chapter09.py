import statistics

import numpy as np
from sklearn.metrics import mean_squared_error, r2_score
from sklearn.neighbors import KNeighborsRegressor


def nearest_targets(distances, targets, k):
    return [float(target) for _, target in sorted(zip(distances, targets, strict=True))[:k]]


def one_query_at_a_time(combine=any, scaled=True):
    def answer(X_train, y_train, queries, k):
        spread = X_train.std(axis=0) if scaled else 1
        model = KNeighborsRegressor(k).fit(X_train / spread, y_train)
        answers = []
        for query in queries:
            pairs = zip(query, X_train.T, strict=True)
            far = combine(not min(seen) <= value <= max(seen) for value, seen in pairs)
            answers.append(np.nan if far else model.predict([query / spread])[0])
        return answers

    return answer


RIGHT = {
    "median-of-neighbors": lambda *given: statistics.median(nearest_targets(*given)),
    "r-squared": r2_score,
    "share-priced-closely": lambda y, guess, tolerance: np.mean(abs(guess / y - 1) < tolerance),
    "refuse-to-extrapolate": one_query_at_a_time(),
}

WRONG = {
    "median-of-neighbors": {
        "the mean": lambda *given: statistics.mean(nearest_targets(*given)),
        "smallest targets": lambda distances, targets, k: np.median(sorted(targets)[:k]),
    },
    "r-squared": {
        "that is left": lambda y, guess: mean_squared_error(y, guess) / np.var(y),
        "two RMSEs": lambda y, guess: 1 - mean_squared_error(y, guess) ** 0.5 / np.std(y),
    },
    "share-priced-closely": {
        "too high": lambda y, guess, tolerance: np.mean((y - guess) / y <= tolerance),
        "of the prediction": lambda y, guess, tolerance: np.mean(abs(y / guess - 1) <= tolerance),
    },
    "refuse-to-extrapolate": {
        "One is enough": one_query_at_a_time(combine=all),
        "not standardized": one_query_at_a_time(scaled=False),
    },
}
