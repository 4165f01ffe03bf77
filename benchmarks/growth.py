"""How time and memory grow with the number of rows."""

import time
import tracemalloc

import numpy as np

from knn_course import KNNClassifier


def table() -> str:
    """Fit and predict 10,000 queries of 30 features, on more and more rows."""
    lines = ["| Rows | Seconds | Peak memory beyond the caller's data |", "|---|--:|--:|"]
    for n, identical in (100_000, 0), (1_000_000, 0), (100_000, 100_000), (1_000_000, 100_000):
        random = np.random.default_rng(0)
        X, y = random.normal(size=(n, 30)), random.integers(3, size=n)
        X[:identical], queries = 0, random.normal(size=(10_000, 30))
        start = time.perf_counter()
        KNNClassifier().fit(X, y).predict(queries)
        seconds = time.perf_counter() - start
        tracemalloc.start()
        KNNClassifier().fit(X, y).predict(queries)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        rows = f"{n:,}" + (f", {identical:,} of them identical" if identical else "")
        lines.append(f"| {rows} | {seconds:.2f} | {peak / 1e6:.0f} MB |")
    return "\n".join(lines)
