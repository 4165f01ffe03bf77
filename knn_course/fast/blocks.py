"""Work through blocks on every core, with progress if it takes a while."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar, copy_context
from functools import cache
from threading import Lock
from typing import TypeVar

from threadpoolctl import ThreadpoolController
from tqdm import tqdm

BLOCK = 2**20  # The most numbers to hold in one working array.
CACHE = 2**17  # As many as stay in the processor's cache, for steps that can be cut that small.
PATIENCE = 2.0  # Seconds before a progress bar appears.

T = TypeVar("T")

_bar_is_open = ContextVar("bar_is_open", default=False)
_blas_is_ours = Lock()


@contextmanager
def progress(total: int, label: str) -> Iterator[Callable[[int], object]]:
    """Give a function to call with each amount done. Only the outermost job shows a bar."""
    if _bar_is_open.get():
        yield lambda done: None
        return
    token = _bar_is_open.set(True)
    try:
        with tqdm(total=total, desc=label, delay=PATIENCE, leave=False, unit="") as bar:
            yield bar.update
    finally:
        _bar_is_open.reset(token)


def in_blocks(work: Callable[[slice], T], total: int, most: int, label: str) -> list[T]:
    """Call `work` on slices of at most `most` items, and give the results in order."""
    # Even one block keeps BLAS to one thread: on a busy machine its threads wait for each other.
    with _cores() as cores, ExitStack() as stack:
        if total <= most:
            return [work(slice(0, total))]
        advance = stack.enter_context(progress(total, label))
        count = -(-total // (most * cores)) * cores  # The same number of blocks for each core.
        size = -(-total // count)
        slices = [slice(start, min(start + size, total)) for start in range(0, total, size)]
        pool, results = ThreadPoolExecutor(cores), []
        try:
            jobs = [pool.submit(copy_context().run, work, some) for some in slices]
            for some, job in zip(slices, jobs, strict=True):
                results.append(job.result())
                advance(some.stop - some.start)
        finally:
            pool.shutdown(cancel_futures=True)
        return results


@contextmanager
def _cores() -> Iterator[int]:
    """Borrow the threads that BLAS may use, which already honor `n_jobs` and the user's limits."""
    # The limit is global. If two searches set it at once, one would restore the wrong value.
    if not _blas_is_ours.acquire(blocking=False):
        yield 1
        return
    try:
        allowed = [library["num_threads"] for library in _blas().info()]
        with _blas().limit(limits=1):
            # Past eight, Python's global lock leaves little to gain, and each thread needs memory.
            yield min(8, *allowed) if allowed else 2
    finally:
        _blas_is_ours.release()


@cache
def _blas() -> ThreadpoolController:
    return ThreadpoolController().select(user_api="blas")
