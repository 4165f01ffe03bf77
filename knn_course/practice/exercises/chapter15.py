"""Exercises of chapter 15. Each is a repair, and most of the known mistakes are half-repairs."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from sklearn.feature_selection import SelectKBest
from sklearn.metrics import precision_score, recall_score
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler

from knn_course import KNNClassifier, choose_k, datasets
from knn_course.language import N_
from knn_course.practice.exercise import Exercise, same


def name_fish(X_train: np.ndarray, y_train: np.ndarray, X_new: np.ndarray) -> np.ndarray:
    scaler = StandardScaler()
    model = KNNClassifier(5).fit(scaler.fit_transform(X_train), y_train)
    return model.predict(scaler.transform(X_new))


def winner(kinds: list[str]) -> str:
    counts = [kinds.count(kind) for kind in kinds]
    # index finds the first of the largest counts, and the nearest comes first.
    return kinds[counts.index(max(counts))]


def share_found(actual: np.ndarray, predicted: np.ndarray) -> float:
    return recall_score(actual, predicted, pos_label=0)


def things_to_draw(X: np.ndarray, y: np.ndarray, query: np.ndarray) -> tuple:
    model = KNNClassifier(3).fit(X, y)
    near = model.kneighbors([query], return_distance=False)[0]
    return X[near], y[near], query


def rows_to_keep(X: np.ndarray) -> np.ndarray:
    return (X != -1).all(axis=1)


def count_undecided(votes: np.ndarray) -> int:
    ordered = np.sort(votes, axis=1)
    return (ordered[:, -1] == ordered[:, -2]).sum()


def prepare(log: pd.DataFrame) -> tuple[pd.DataFrame, pd.Series]:
    people = log.drop_duplicates()
    return people.drop(columns=["user id", "purchased"]), people["purchased"]


def manhattan_lead(X: np.ndarray, y: np.ndarray, splits: list) -> float:
    means = []
    for metric in ["manhattan", "euclidean"]:
        model = make_pipeline(StandardScaler(), KNNClassifier(metric=metric))
        means.append(cross_val_score(model, X, y, cv=splits).mean())
    return means[0] - means[1]


def final_report(
    X_train: np.ndarray,
    y_train: np.ndarray,
    X_test: np.ndarray,
    y_test: np.ndarray,
    ks: list[int],
    folds: StratifiedKFold,
) -> tuple[int, float]:
    model = make_pipeline(StandardScaler(), KNNClassifier())
    best = choose_k(model, X_train, y_train, ks, cv=folds).best_k
    model = make_pipeline(StandardScaler(), KNNClassifier(best))
    return best, model.fit(X_train, y_train).score(X_test, y_test)


def ten_gene_score(X: np.ndarray, y: np.ndarray, train: np.ndarray, test: np.ndarray) -> float:
    model = make_pipeline(StandardScaler(), SelectKBest(k=10), KNNClassifier())
    return model.fit(X[train], y[train]).score(X[test], y[test])


def _knn(k: int = 5, metric: str = "euclidean") -> Pipeline:
    return make_pipeline(StandardScaler(), KNNClassifier(k, metric=metric))


def _standardized(X: np.ndarray) -> np.ndarray:
    return StandardScaler().fit_transform(X)


def _cells(start: int, stop: int) -> tuple[np.ndarray, np.ndarray]:
    """Real rows with two classes, so that an odd K cannot tie, and features of unlike sizes."""
    cells = datasets.breast_cancer()[start:stop]
    features = ["mean texture", "area error", "mean smoothness"]
    return cells[features].to_numpy(), cells["target"].to_numpy()


def _catches() -> list[tuple[Any, ...]]:
    fish = datasets.fish()
    X, y = fish[["length (cm)", "weight (g)"]].to_numpy(), fish["species"].to_numpy()
    return [
        (X, y, np.array([[12.0, 10.0]])),
        (X, y, np.array([[25.0, 150.0], [33.0, 600.0], [40.0, 950.0]])),
        # A weight in milligrams stretches any scaler that is fitted on the new rows too.
        (X, y, np.array([[22.0, 30.0], [19.0, 400.0], [30.0, 450_000.0]])),
    ]


def _name_pooled(X_train: np.ndarray, y_train: np.ndarray, X_new: np.ndarray) -> np.ndarray:
    Z, n = _standardized(np.vstack([X_train, X_new])), len(X_train)
    return KNNClassifier(5).fit(Z[:n], y_train).predict(Z[n:])


def _name_prepared(prepare_new: Callable[[np.ndarray], np.ndarray]) -> Callable[..., np.ndarray]:
    return lambda X, y, X_new: KNNClassifier(5).fit(_standardized(X), y).predict(prepare_new(X_new))


def _leaders(kinds: list[str]) -> list[str]:
    most = max(map(kinds.count, kinds))
    return sorted({kind for kind in kinds if kinds.count(kind) == most})


def _clear_winner_or(fallback: Callable[[list[str]], Any]) -> Callable[[list[str]], Any]:
    return lambda kinds: winner(kinds) if len(_leaders(kinds)) == 1 else fallback(kinds)


def _snacks() -> list[tuple[Any, ...]]:
    X = np.array([[8, 5], [2, 3], [7, 10], [7, 3], [3, 8], [1, 1]])
    y = np.array(["fruit", "protein", "vegetable", "fruit", "vegetable", "protein"])
    return [(X, y, np.array(query)) for query in ([8, 2], [1, 4], [6, 9])]


def _drawing(typed: bool, swapped: bool) -> Callable[..., tuple]:
    def draw(X: np.ndarray, y: np.ndarray, query: np.ndarray) -> tuple:
        dots, kinds, star = things_to_draw(X, y, query)
        kinds = ["fruit", "protein", "fruit"] if typed else kinds
        return dots, kinds, star[::-1] if swapped else star

    return draw


def _measurements() -> list[tuple[Any, ...]]:
    def with_one_large(n_rows: int) -> np.ndarray:
        X = np.column_stack([np.full(n_rows, 2.0), np.arange(n_rows) % 5 + 1.0])
        X[0, 0], X[1, 1] = 90, -1
        return X

    # The large value stands 3.3 standard deviations out among 12 rows, and 20 among 401.
    small = np.array([[4.0, 7.0], [-1.0, 6.0], [5.0, 0.0], [3.0, 9.0]])
    return [(small,), (with_one_large(12),), (with_one_large(401),)]


def _within(X: np.ndarray, limit: float) -> np.ndarray:
    return (np.abs(_standardized(X)) <= limit).all(axis=1)


def _logs() -> list[tuple[Any, ...]]:
    columns = ["user id", "age (years)", "salary (USD)", "purchased"]
    rows = [
        [71, 25, 30_000, "no"],
        [38, 52, 90_000, "yes"],
        [71, 25, 30_000, "no"],
        [56, 40, 61_000, "no"],
        [94, 40, 61_000, "no"],
    ]
    more = [[12, 47, 120_000, "yes"], rows[1], rows[1], [20, 25, 30_000, "yes"]]
    return [(pd.DataFrame(table, columns=columns),) for table in (rows, rows + more)]


def _features_and_labels(log: pd.DataFrame) -> tuple[pd.DataFrame, pd.Series]:
    return log.drop(columns="purchased"), log["purchased"]


def _same_people(got: Any, expected: Any) -> bool:
    def people(X: Any, y: Any) -> list:
        rows = np.sort(np.asarray(X, dtype=float), axis=1).tolist()
        return sorted(zip(rows, y, strict=True))

    return same(people(*got), people(*expected))


def _comparisons() -> list[tuple[Any, ...]]:
    rows = np.arange(90)
    splits = [(rows[rows % 3 != turn], rows[rows % 3 == turn]) for turn in range(3)]
    return [(*_cells(start, start + 90), splits) for start in (40, 180)]


def _leads(X: np.ndarray, y: np.ndarray, splits: Sequence) -> np.ndarray:
    manhattan = cross_val_score(_knn(metric="manhattan"), X, y, cv=splits)
    return manhattan - cross_val_score(_knn(), X, y, cv=splits)


def _studies() -> list[tuple[Any, ...]]:
    # On these rows, the folds and the test set prefer different values of K.
    ks = [1, 5, 15]
    return [
        (*_cells(start, start + 90), *_cells(start + 90, start + 150), ks, StratifiedKFold(3))
        for start in (360, 200)
    ]


def _report_by(chooser: str, reported: str) -> Callable[..., tuple[int, float]]:
    def report(X: Any, y: Any, X_test: Any, y_test: Any, ks: Any, folds: Any) -> tuple[int, float]:
        models = {k: _knn(k).fit(X, y) for k in ks}
        scores = pd.DataFrame(
            {
                "folds": choose_k(_knn(), X, y, ks, cv=folds).scores["mean"],
                "training": {k: model.score(X, y) for k, model in models.items()},
                "test": {k: model.score(X_test, y_test) for k, model in models.items()},
            }
        )
        scores["best test"] = scores["test"].max()
        best = scores[chooser].idxmax()
        return best, scores.loc[best, reported]

    return report


def _genes() -> list[tuple[Any, ...]]:
    random = np.random.RandomState(0)
    y, train, test = np.arange(100) % 2, np.arange(50), np.arange(50, 100)
    noise = random.rand(100, 60) * random.lognormal(0, 1, 60)
    telling = random.randn(100, 14) + y[:, None]
    # Extreme values in a test row change the score only if the scaler gets to see them.
    telling[-1, :12] = 500
    return [(noise, y, train, test), (telling, y, train, test)]


def _score_after(
    X: np.ndarray, y: np.ndarray, train: np.ndarray, test: np.ndarray, scale: str, select: str
) -> float:
    rows = {"all": np.arange(len(X)), "training": train}
    if scale in rows:
        X = StandardScaler().fit(X[rows[scale]]).transform(X)
    if select in rows:
        X = SelectKBest(k=10).fit(X[rows[select]], y[rows[select]]).transform(X)
    return KNNClassifier(5).fit(X[train], y[train]).score(X[test], y[test])


EXERCISES = [
    Exercise(
        "case-of-the-catch",
        name_fish,
        probes=_catches,
        unrepaired=_name_prepared(_standardized),
        hints=[
            N_("Pass the smallest fish alone. Should its name depend on the rest of the catch?"),
            N_("Count how many times the scaler learns a mean and a standard deviation."),
        ],
        mistakes={
            N_("The new fish now reach the model unscaled, but it was fitted on scaled rows."): (
                _name_prepared(np.asarray)
            ),
            N_("Nothing is scaled any more, so weight decides alone. Keep the scaler."): (
                lambda X, y, X_new: KNNClassifier(5).fit(X, y).predict(X_new)
            ),
            N_("There is one scale now, but the new fish still help to set it."): _name_pooled,
        },
    ),
    Exercise(
        "case-of-the-snack",
        winner,
        probes=lambda: [
            (kinds.split(),)
            for kinds in [
                "fruit protein",
                "protein fruit",
                "vegetable protein protein",
                "protein vegetable fruit",
                "fruit vegetable vegetable",
                "vegetable fruit",
                "vegetable protein fruit protein fruit",
                "protein fruit fruit",
            ]
        ],
        unrepaired=_clear_winner_or(lambda kinds: "vegetable"),
        hints=[
            N_("List every way in which the votes can reach the `else`."),
            N_("`KNNClassifier` gives a split vote to the leading class with the nearest member."),
            N_("Go through `kinds` in order, and return the first kind that has the top count."),
        ],
        mistakes={
            N_("A leader wins now, but it is the first in the alphabet, however far away it is."): (
                lambda kinds: _leaders(kinds)[0]
            ),
            N_("In a tie you take the nearest neighbor, even if its class is not a leader."): (
                _clear_winner_or(lambda kinds: kinds[0])
            ),
            N_("The nearest neighbor now decides alone. It should only settle ties."): (
                lambda kinds: kinds[0]
            ),
            N_("You noticed the tie but return nothing for it. It needs a winner too."): (
                _clear_winner_or(lambda kinds: None)
            ),
        },
    ),
    Exercise(
        "case-of-the-screening",
        share_found,
        probes=lambda: [
            (np.array([0, 0, 0, 0, 1, 1]), np.array([0, 1, 1, 1, 1, 1])),
            (np.array([1, 0, 1, 1, 0, 0, 1, 1]), np.array([0, 0, 1, 0, 1, 0, 1, 1])),
        ],
        unrepaired=recall_score,
        hints=[
            N_("Look at the `target` and `diagnosis` columns side by side."),
            N_("`recall_score` reports on class 1 unless `pos_label` names another."),
        ],
        mistakes={
            N_("This is the precision for cancers: the share of alarms that are right."): (
                partial(precision_score, pos_label=0, zero_division=0)
            ),
            N_("This averages the recall of both classes. Only the cancers should count."): (
                partial(recall_score, average="macro")
            ),
            N_("This is the accuracy, in which the benign rows count too."): (
                lambda actual, predicted: np.mean(actual == predicted)
            ),
            N_("One minus the benign recall is the share of benign rows that raise an alarm."): (
                lambda actual, predicted: 1 - recall_score(actual, predicted)
            ),
        },
    ),
    Exercise(
        "case-of-the-slide",
        things_to_draw,
        probes=_snacks,
        unrepaired=_drawing(typed=True, swapped=True),
        hints=[
            N_("Compare each of the three results with the table of foods and with the query."),
            N_("There are two faults. Take the labels from `y`, and keep the query's order."),
        ],
        mistakes={
            N_("The labels are right now. The star is still not where the query is."): (
                _drawing(typed=False, swapped=True)
            ),
            N_("The star is right now. The labels still ignore who the neighbors are."): (
                _drawing(typed=True, swapped=False)
            ),
            N_("You retyped the labels to suit one query. Look them up, to suit any query."): (
                lambda X, y, query: (
                    things_to_draw(X, y, query)[0],
                    ["fruit", "fruit", "protein"],
                    query,
                )
            ),
        },
    ),
    Exercise(
        "case-of-the-cleanup",
        rows_to_keep,
        probes=_measurements,
        unrepaired=lambda X: _within(X, 3),
        hints=[
            N_("Look at a row that is thrown out. Does it hold a failed measurement?"),
            N_("A failed measurement can be recognized in `X` itself, with no scaler at all."),
        ],
        mistakes={
            N_("A wider limit is still a limit. Real values can lie beyond it."): (
                lambda X: _within(X, 5)
            ),
            N_("You catch the failed measurements now, but still drop rows for being unusual."): (
                lambda X: _within(X, 3) & rows_to_keep(X)
            ),
            N_("You also drop rows that hold a 0, which is a real measurement."): (
                lambda X: (X > 0).all(axis=1)
            ),
            N_("You keep every row. Those with a failed measurement must still go."): (
                lambda X: np.full(len(X), True)
            ),
            N_("Your mask marks the rows to drop. It should be true for the rows to keep."): (
                lambda X: ~rows_to_keep(X)
            ),
        },
    ),
    Exercise(
        "case-of-the-wines",
        count_undecided,
        probes=lambda: [
            (np.array([[5, 0, 0], [2, 1, 2], [1, 3, 1], [0, 2, 3]]),),
            (np.array([[2, 2, 0], [1, 2, 1], [0, 2, 2], [4, 0, 0]]),),
            (np.array([[3, 2, 2], [1, 3, 3], [3, 3, 1], [0, 7, 0]]),),
            (np.array([[1, 1, 1], [2, 0, 1], [1, 1, 1]]),),
        ],
        unrepaired=lambda votes: (2 * votes.max(axis=1) == votes.sum(axis=1)).sum(),
        hints=[
            N_("Write down all the ways in which five votes can fall among three classes."),
            N_("Sort each row with `np.sort(votes, axis=1)`, and compare its two largest counts."),
        ],
        mistakes={
            N_("You count leaders with half the votes or fewer. But 3, 2, 2 has a winner."): (
                lambda votes: (2 * votes.max(axis=1) <= votes.sum(axis=1)).sum()
            ),
            N_("You count any two equal classes. In 3, 1, 1 only the losers are level."): (
                lambda votes: sum(len(set(row)) < len(row) for row in votes)
            ),
            N_("You count only rows where all classes are level. Two leaders are enough."): (
                lambda votes: (votes.max(axis=1) == votes.min(axis=1)).sum()
            ),
        },
    ),
    Exercise(
        "case-of-the-exports",
        prepare,
        probes=_logs,
        unrepaired=_features_and_labels,
        same=_same_people,
        hints=[
            N_("There are two faults. Ask what each column measures, and who each row is."),
            N_("Compare `len(log)` with the number of different ids."),
            N_("Call `drop_duplicates` while the ids can still tell people apart. Then drop them."),
        ],
        mistakes={
            N_("The id is gone, but some people still appear more than once."): (
                lambda log: _features_and_labels(log.drop(columns="user id"))
            ),
            N_("Each person appears once now, but one of your features measures nothing."): (
                lambda log: _features_and_labels(log.drop_duplicates())
            ),
            N_("You dropped the id first, so different people who look alike were merged."): (
                lambda log: _features_and_labels(log.drop(columns="user id").drop_duplicates())
            ),
            N_("You removed every copy of a repeated person. Keep one."): (
                lambda log: prepare(log.drop_duplicates(keep=False))
            ),
        },
    ),
    Exercise(
        "case-of-the-two-metrics",
        manhattan_lead,
        probes=_comparisons,
        unrepaired=lambda X, y, splits: _leads(X, y, splits[:1])[0],
        hints=[
            N_("Print `len(leads)` just before the `return`."),
            N_("A `return` ends the function at once, even in the middle of a loop."),
        ],
        mistakes={
            N_("The loop finishes now, but only its last split counts."): (
                lambda X, y, splits: _leads(X, y, splits[-1:])[0]
            ),
            N_("You report the split that suits Manhattan best. Average over all of them."): (
                lambda X, y, splits: _leads(X, y, splits).max()
            ),
            N_("You have the lead on every split. Return their mean."): _leads,
        },
    ),
    Exercise(
        "case-of-the-report",
        final_report,
        probes=_studies,
        unrepaired=_report_by("test", "test"),
        hints=[
            N_("The table has two columns. What is each one for, and which is never read?"),
            N_("Let the folds choose K, and let the test set score that K alone."),
        ],
        mistakes={
            N_("The folds choose K now, so their best score flatters. Report the test score."): (
                _report_by("folds", "folds")
            ),
            N_("The folds choose K now, but you still report the best test score of any K."): (
                _report_by("folds", "best test")
            ),
            N_("You changed the score that is reported, but the test set still chooses K."): (
                _report_by("test", "folds")
            ),
            N_("You choose K by the training score, which favors K = 1. Use the folds."): (
                _report_by("training", "test")
            ),
        },
    ),
    Exercise(
        "case-of-the-genes",
        ten_gene_score,
        probes=_genes,
        unrepaired=partial(_score_after, scale="all", select="all"),
        hints=[
            N_("Three objects are fitted here. Which rows does each of them see?"),
            N_("Put all three steps in one pipeline, and fit it on the training rows."),
        ],
        mistakes={
            N_("The selection is honest now, but the scaler is still fitted on all the rows."): (
                partial(_score_after, scale="all", select="training")
            ),
            N_("The scaler is honest now, but the test labels still help to select features."): (
                partial(_score_after, scale="training", select="all")
            ),
            N_("You no longer select features. Keep that step, and fit it on the training rows."): (
                partial(_score_after, scale="training", select="never")
            ),
            N_("You no longer scale. Keep that step, and fit it on the training rows."): (
                partial(_score_after, scale="never", select="training")
            ),
        },
    ),
]
