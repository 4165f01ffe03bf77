"""From neighbors to an answer: seats, weights, votes, averages, and the two tie rules.

1. Equally near rows share the seats that they tie for.
2. A split vote goes to the class with the nearest member, then to the larger class.

Wherever a function takes ``k``, an array of shape (ks, 1, 1) gives the answer for many K at once.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

TIE = 1e-9  # Distances or votes that differ by this fraction or less are equal.
NUDGE = 1e-12
WEIGHTS = ("uniform", "distance")


@dataclass
class Neighbors:
    """The rows near each query, nearest first. Every array has shape (queries, neighbors).

    There can be more than K columns, since every row tied for the last seat is here.
    """

    rows: NDArray  # Which row. Identical rows appear once...
    copies: NDArray  # ...and this says how many there are.
    distances: NDArray
    levels: NDArray  # The distances again, with tied ones made exactly equal.


def seats(near: Neighbors, k: int | NDArray) -> NDArray:
    """Hand out K seats, nearest first. Rows that tie for too few seats share them equally."""
    tied = near.levels[:, 1:] == near.levels[:, :-1]
    if not tied.any() and near.copies.max() == 1:
        return np.ones_like(near.levels) * (np.arange(near.rows.shape[1]) < k)
    # Count the rows ahead of each tie, and the rows up to its end.
    through = near.copies.cumsum(axis=1, dtype=float)
    ahead = through - near.copies
    ahead[:, 1:][tied], through[:, :-1][tied] = 0, np.inf
    np.maximum.accumulate(ahead, axis=1, out=ahead)
    np.minimum.accumulate(through[:, ::-1], axis=1, out=through[:, ::-1])
    return ((k - ahead) / (through - ahead)).clip(0, 1) * near.copies


def influence(near: Neighbors, k: int | NDArray, weights: str) -> NDArray:
    """Give each neighbor its say: its seats, weighted by nearness if asked."""
    say = seats(near, k)
    if weights == "distance":
        # In proportion to 1 / distance, written so that exact matches take all the say.
        nearest = near.levels[:, :1]
        say *= np.divide(nearest, near.levels, out=np.ones_like(near.levels), where=near.levels > 0)
    return say


def average(near: Neighbors, k: int | NDArray, weights: str, targets: NDArray) -> NDArray:
    """Predict numbers: the mean of the neighbors' targets, one column per target."""
    say = influence(near, k, weights)[..., None]
    return (say * targets[near.rows]).sum(axis=-2) / say.sum(axis=-2)


def vote(
    near: Neighbors, k: int | NDArray, weights: str, classes: NDArray, class_sizes: NDArray
) -> NDArray:
    """Predict classes: each class's share of the vote, with the winner's always the largest."""
    ballots = classes[near.rows]
    # Rounding makes three thirds of a vote exactly one vote, in whatever order they were added.
    votes = tally(influence(near, k, weights), ballots, len(class_sizes)).round(13)
    shares = votes / votes.sum(axis=-1, keepdims=True)
    leading = leaders(shares)
    split = np.nonzero(leading.sum(axis=-1) > 1)
    if split[0].size:
        query, leading = split[-1], leading[split]
        finalists = largest(with_nearest(leading, ballots[query], near.levels[query]), class_sizes)
        top = shares[split].max(axis=-1, keepdims=True)
        even = np.where(leading, top, shares[split])
        even[np.arange(len(even)), finalists.argmax(axis=-1)] += NUDGE
        shares[split] = even / even.sum(axis=-1, keepdims=True)
    return shares


def tally(say: NDArray, ballots: NDArray, n_classes: int) -> NDArray:
    """Add up the neighbors' say, class by class."""
    # One long count is fastest, so each poll (a query at one K) gets a box for each class.
    polls = np.arange(say[..., 0].size).reshape(say.shape[:-1])
    boxes = ballots.T * polls.size + polls[..., None, :]
    totals = np.bincount(boxes.ravel(), say.mT.ravel(), n_classes * polls.size)
    return np.moveaxis(totals.reshape(n_classes, *polls.shape), 0, -1)


def leaders(shares: NDArray) -> NDArray:
    """Mark the classes with the most votes."""
    return shares >= shares.max(axis=-1, keepdims=True) * (1 - TIE)


def with_nearest(running: NDArray, ballots: NDArray, levels: NDArray) -> NDArray:
    """Of the classes still running, keep those with the nearest member."""
    levels = np.where(np.take_along_axis(running, ballots, axis=-1), levels, np.inf)
    return tally(levels == levels.min(axis=-1, keepdims=True), ballots, running.shape[-1]) > 0


def largest(running: NDArray, class_sizes: NDArray) -> NDArray:
    """Of the classes still running, keep those with the most training rows."""
    sizes = running * class_sizes
    return sizes == sizes.max(axis=-1, keepdims=True)
