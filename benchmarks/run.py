"""Print the tables of docs/performance.md. Words given as arguments choose races by name."""

import os
import platform
import sys
from collections import defaultdict
from importlib.metadata import version
from statistics import geometric_mean

# BLAS reads these when it loads, and must be free to pick its own kernel.
for name in [name for name in os.environ if name.startswith("OPENBLAS_")]:
    del os.environ[name]
os.environ |= {"MPLBACKEND": "Agg", "TQDM_DISABLE": "1"}


def main(words: list[str]) -> None:
    import growth
    import own_data
    import timing
    from races import all_races
    from threadpoolctl import threadpool_info

    kernels = {
        f"{pool['prefix']} {pool.get('architecture')}"
        for pool in threadpool_info()
        if pool["user_api"] == "blas"
    }
    libraries = (
        f"{name} {version(name)}" for name in ("numpy", "scipy", "scikit-learn", "faiss-cpu")
    )
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()},")
    print(f"{', '.join(libraries)}.\nBLAS kernels: {', '.join(sorted(kernels))}.\n")
    print("| Work | Against (its best setting) | Theirs, ms | Ours, ms | Ratio | Target |")
    print("|---|---|--:|--:|--:|--:|")
    groups = defaultdict(list)
    for race in all_races():
        if not words or any(word.lower() in race.work.lower() for word in words):
            result = timing.run(race)
            groups[race.group].append(result.ratio)
            missed = ", missed" if race.target and result.ratio < race.target else ""
            print(
                f"| {race.work} | {race.against} ({result.setting}) | {result.theirs * 1e3:.2f} "
                f"| {result.ours * 1e3:.2f} | {result.ratio:.2f}× "
                f"| {f'{race.target}×{missed}' if race.target else ''} |",
                flush=True,
            )
    print()
    for group in filter(None, groups):
        print(f"- Geometric mean, {group}: {geometric_mean(groups[group]):.2f}×")
    if not words or "growth" in words:
        print(f"\n{growth.table()}")
    if not words or "study" in words:
        print(f"\n{own_data.table()}")


if __name__ == "__main__":
    main(sys.argv[1:])
