"""Time `read_table` and `study` on simulated files, each in a fresh process. Not for Windows."""

import resource
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from knn_course import read_table, study


def write(path: Path, n_rows: int, n_categorical: int) -> None:
    random = np.random.default_rng(0)
    table = pd.DataFrame(random.normal(size=(n_rows, 30)).round(4)).add_prefix("x")
    for name in table.columns[30 - n_categorical :]:
        table[name] = random.choice(list("abcdefgh"), n_rows)
    leaning = table["x0"] + table["x1"] + random.normal(size=n_rows)
    table.assign(y=np.where(leaning > 0, "a", "b")).to_csv(path, index=False)


def measure(path: str) -> str:
    seconds = []
    for job in pd.read_csv, read_table, lambda path: study(path, "y"):
        start = time.perf_counter()
        job(path)
        seconds.append(f"{time.perf_counter() - start:.2f} s")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return (
        f"{' | '.join(seconds)} | {peak / (1e6 if sys.platform == 'darwin' else 1e6 / 1024):.0f} MB"
    )


def table() -> str:
    """Give the figures for a small, a large and a large mixed table."""
    lines = ["| CSV file | `pandas.read_csv` | `read_table` | `study` | Peak memory |"]
    lines.append("|---|--:|--:|--:|--:|")
    with TemporaryDirectory() as folder:
        for n_rows, n_categorical in (5_000, 0), (100_000, 0), (100_000, 10):
            write(path := Path(folder, "table.csv"), n_rows, n_categorical)
            found = subprocess.check_output([sys.executable, __file__, path], text=True).strip()
            mixed = f", {n_categorical} of them with 8 categories" if n_categorical else ""
            lines.append(f"| {n_rows:,} × 30{mixed} | {found} |")
    return "\n".join(lines)


if __name__ == "__main__":
    print(measure(sys.argv[1]) if sys.argv[1:] else table())
