"""`timed`, against a pretended processor's clock."""

import time

import pytest
from threadpoolctl import threadpool_info

from kmeansbook.teach.timing import timed


@pytest.mark.parametrize("tick", [1e-6, 1 / 64], ids=["Linux", "Windows"])
@pytest.mark.parametrize("ms", [0.2, 1, 7, 15, 16, 40, 130, 900])
@pytest.mark.parametrize("now", [0.0, 3.009])
def test_the_time_is_near_the_truth_however_coarse_the_clock(monkeypatch, tick, ms, now):
    def clock():
        nonlocal now
        now += 1e-6
        return now // tick * tick

    def work(value):
        nonlocal now
        now += ms / 1000
        return value

    monkeypatch.setattr(time, "process_time", clock)
    assert timed(work, "done") == ("done", pytest.approx(ms, rel=0.12))


def test_the_call_gets_one_core():
    pools, _ = timed(threadpool_info)
    assert {pool["num_threads"] for pool in pools} <= {1}
