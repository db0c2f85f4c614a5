"""Time a call by the processor's clock, so that other programs on the machine do not count."""

import time
from collections.abc import Callable
from typing import Any, TypeVar

from threadpoolctl import threadpool_limits

T = TypeVar("T")
REPEATS = 5
ENOUGH_SECONDS = 0.5
TICKS = 8  # the shortest measurement. On Windows the clock ticks only every 15.6 ms


def timed(function: Callable[..., T], *arguments: Any) -> tuple[T, float]:
    """A call's result and its least processor time in ms, on one core.

    Quick calls are tried several times. Calls too quick for the clock are timed in batches.
    """
    seconds: list[float] = []
    with threadpool_limits(1):
        before, first = next_tick(), next_tick()
        shortest = TICKS * (first - before)
        while len(seconds) < REPEATS and time.process_time() - first < ENOUGH_SECONDS:
            began, result, calls = next_tick(), function(*arguments), 1
            while (spent := time.process_time() - began) < shortest:
                function(*arguments)
                calls += 1
            seconds.append(spent / calls)
    return result, float(f"{1000 * min(seconds):.4g}")


def next_tick() -> float:
    """Wait for the processor's clock to move, and read it."""
    before = time.process_time()
    while (now := time.process_time()) == before:
        pass
    return now
