"""Time our code and a peer side by side."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from statistics import median

ROUNDS = 5
# Thread pools spin for a while after their work, which would be charged to whoever ran next.
REST = 0.1


@dataclass
class Race:
    """One piece of work, done by us and by a peer under each of its settings."""

    work: str
    against: str
    ours: Callable[[], object]
    theirs: dict[str, Callable[[], object]]
    check: Callable[[], None]
    target: float | None = None
    group: str | None = None


@dataclass
class Result:
    race: Race
    setting: str
    ours: float
    theirs: float

    @property
    def ratio(self) -> float:
        return self.theirs / self.ours


def run(race: Race) -> Result:
    """Check our answers, warm everything up, then take medians of interleaved rounds."""
    race.check()
    race.ours()
    trials = {setting: _warm(call) for setting, call in race.theirs.items()}
    # Settings that are clearly behind drop out. Of the rest, the best median counts.
    close = [setting for setting in trials if trials[setting] < 1.3 * min(trials.values())]
    calls = [race.ours, *(race.theirs[setting] for setting in close)]
    rounds = [[_seconds(call) for call in calls] for _ in range(ROUNDS)]
    ours, *theirs = map(median, zip(*rounds, strict=True))
    return Result(race, close[theirs.index(min(theirs))], ours, min(theirs))


def _warm(call: Callable[[], object]) -> float:
    return min(_seconds(call), _seconds(call))


def _seconds(call: Callable[[], object]) -> float:
    """Time a call. Very quick ones are repeated, so that waking up does not dominate."""
    time.sleep(REST)
    calls, start = 0, time.perf_counter()
    while not calls or time.perf_counter() - start < 0.05:
        call()
        calls += 1
    return (time.perf_counter() - start) / calls
