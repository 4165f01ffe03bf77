import numpy as np
import pandas as pd
import pytest


@pytest.fixture
def people():
    """Simulated: `kind` follows `height`, with some noise."""
    random, n = np.random.RandomState(0), 120
    height = random.normal(170, 10, n)
    return pd.DataFrame(
        {
            "height": height.round(2),
            "weight": random.normal(70, 8, n).round(2),
            "town": random.choice(["Seoul", "New York", "Oslo"], n),
            "kind": np.where(height + random.normal(0, 5, n) > 171, "tall", "short"),
        }
    )


@pytest.fixture
def messy(people):
    """The same with awkward types, names and index."""
    n = len(people)
    table = people.assign(
        town=people["town"].astype("category"),
        member=np.arange(n) % 3 == 0,
        maybe=pd.array([True, None, False] * (n // 3), dtype="boolean"),
        visits=pd.array([1, 2, None, 5] * (n // 4), dtype="Int64"),
        joined=pd.date_range("2020-01-01", periods=n, tz="UTC"),
        mixed=[1, "a", 2.5, None, [1], True] * (n // 6),
        weight=[np.inf, "7o", 1e308, *people["weight"][3:]],
        town_oslo=np.cos(np.arange(n)),
    )
    table[7] = np.sin(np.arange(n))
    table['it\'s "$x$"\n{a}\\'] = np.arange(n) % 7
    table.insert(1, "height", people["height"] ** 2, allow_duplicates=True)
    return table.set_axis(pd.MultiIndex.from_arrays([["a"] * n, np.arange(n) % 2]))
