from sklearn.metrics import precision_score, recall_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from knn_course import evaluate
from knn_course.evaluation import wilson_interval


def overlap_in_a_loop(values, labels):
    rows = list(zip(values, labels, strict=True))
    limit = max(value for value, label in rows if label == "benign")
    return len([value for value, label in rows if label == "malignant" and value <= limit])


def threshold_by(score, pick=max):
    def answer(votes, malignant, wanted):
        return pick(n for n in range(1, 6) if score(malignant, votes >= n) >= wanted)

    return answer


def interval_along(axis):
    def answer(actual, predicted):
        matrix = evaluate(actual, predicted).matrix
        return wilson_interval(matrix.iloc[1, 1], matrix.sum(axis=axis)["malignant"])

    return answer


def missed_with(cancer_code, voting_code):
    def answer(X_train, y_train, X_test, y_test, needed):
        model = make_pipeline(StandardScaler(), KNeighborsClassifier())
        shares = model.fit(X_train, y_train == voting_code).predict_proba(X_test)
        return sum(round(5 * share) < needed for share in shares[y_test == cancer_code, 1])

    return answer


RIGHT = {
    "class-overlap": overlap_in_a_loop,
    "threshold-for-recall": threshold_by(recall_score),
    "precision-interval": interval_along(0),
    "missed-cancers": missed_with(0, 0),
}

WRONG = {
    "class-overlap": {
        "equals the largest": lambda v, y: sum((y == "malignant") & (v < max(v[y == "benign"]))),
        "benign rows too": lambda v, y: sum(v <= max(v[y == "benign"])),
    },
    "threshold-for-recall": {
        "lowest threshold": threshold_by(recall_score, pick=min),
        "precision": threshold_by(precision_score),
    },
    "precision-interval": {
        "for recall": interval_along(1),
        "for accuracy": lambda actual, predicted: evaluate(actual, predicted).interval,
    },
    "missed-cancers": {
        "benign votes": missed_with(0, 1),
        "benign rows": missed_with(1, 0),
    },
}
