from collections import Counter

import numpy as np
from sklearn.dummy import DummyClassifier
from sklearn.metrics import confusion_matrix, precision_score, recall_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler


def dummy_score(y_train, y_test):
    return DummyClassifier().fit(y_train, y_train).score(y_test, y_test)


def count_in_a_loop(actual, predicted, positive):
    wrong = [label for label, guess in zip(actual, predicted, strict=True) if label != guess]
    return [wrong.count(positive), len(wrong) - wrong.count(positive)]


def read_the_corners(actual, predicted, positive):
    matrix = confusion_matrix(actual, predicted)
    return matrix[1, 0], matrix[0, 1]


def f1_with(join, guarded=True):
    def f1(tp, fp, fn):
        return 0.0 if guarded and not tp else join(tp / (tp + fp), tp / (tp + fn))

    return f1


def judged_by(score, scaled=True):
    def answer(X_train, y_train, X_test, y_test, k):
        if scaled:
            scaler = StandardScaler().fit(X_train)
            X_train, X_test = scaler.transform(X_train), scaler.transform(X_test)
        predicted = KNeighborsClassifier(k).fit(X_train, y_train).predict(X_test)
        return min(score(y_test, predicted, average=None))

    return answer


RIGHT = {
    "majority-baseline": dummy_score,
    "misses-and-alarms": count_in_a_loop,
    "f1-from-counts": lambda tp, fp, fn: 2 * tp / (2 * tp + fp + fn),
    "lowest-recall": judged_by(recall_score),
}

WRONG = {
    "majority-baseline": {
        "most common test label": lambda train, test: max(Counter(test).values()) / len(test),
        "on the training labels": lambda train, test: max(Counter(train).values()) / len(train),
        "another majority": lambda train, test: np.mean([label == "no" for label in test]),
    },
    "misses-and-alarms": {
        "swapped": lambda *arguments: count_in_a_loop(*arguments)[::-1],
        "sorts last": read_the_corners,
    },
    "f1-from-counts": {
        "ordinary mean": f1_with(lambda p, r: (p + r) / 2),
        "factor 2": f1_with(lambda p, r: p * r / (p + r)),
        "divide by zero": f1_with(lambda p, r: 2 * p * r / (p + r), guarded=False),
        "parentheses": f1_with(lambda p, r: 2 * p * r / p + r),
    },
    "lowest-recall": {
        "lowest precision": judged_by(precision_score),
        "not standardized": judged_by(recall_score, scaled=False),
    },
}
