"""Machinery that makes search fast. You can follow the course without reading it.

It only proposes candidates: for each query, a short list of rows that is sure to hold every row
that could get a seat. `neighbors` then measures those with the plain formulas, and decides.
"""

from numpy.typing import NDArray

from knn_course.fast.sieve import DirectSieve, ProductSieve
from knn_course.fast.tree import Tree

Proposer = Tree | DirectSieve | ProductSieve


def proposer_for(rows: NDArray, chosen: NDArray, power: float | None) -> Proposer:
    """Prepare the chosen rows for a Minkowski power, or for cosine if it is None."""
    squares = power is None or power == 2
    # A tree pays while it has many more rows than the 2 ** features corners it must look into.
    # The matrix product is so fast that it takes over sooner, and Manhattan's diamond prunes badly.
    growth = 4 if squares else 2.4 if power == 1 else 1.6
    if growth ** min(rows.shape[1], 50) * 10 <= max(len(chosen), 700):
        return Tree(rows, chosen, power)
    return (ProductSieve if squares else DirectSieve)(rows, chosen, power)
