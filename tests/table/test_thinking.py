"""Searches in worker processes."""

import asyncio
from contextlib import nullcontext

import pytest

from tabletop.bots import workers
from tabletop.bots.outlook import Budget
from tabletop.bots.plans import Finding, Plan, Step, pooled
from tabletop.table import thinking
from tests.duelo.duel import duel
from tests.ui.driving import in_app, table_at


def bot_search(iterations=12):
    game = duel(ana="9-clubs 8-clubs 10-clubs 11-cups", bea="2-cups 3-cups 10-cups", beas="7-swords")
    table = table_at(game.controller, ["search", "human"])
    table.budget = Budget(iterations=iterations)
    return table.search


async def thought_apart():
    await thinking.think(search := bot_search(), lambda: True)
    assert search.is_over
    return search.finding


@pytest.fixture
def expected():
    (search := bot_search()).finish()
    return search.finding


@pytest.fixture
def started(monkeypatch):
    """The workers that the test starts."""
    started = []
    monkeypatch.setattr(thinking, "_idle", [])
    monkeypatch.setattr(thinking, "Worker", lambda: started.append(workers.Worker()) or started[-1])
    yield started
    for worker in started:
        worker.stop()


@in_app
async def test_a_worker_finds_the_same_serves_again_and_ends_with_its_parent(started, expected):
    assert [await thought_apart(), await thought_apart()] == [expected, expected]
    (worker,) = started
    assert worker.is_alive
    worker.process.stdin.close()
    assert worker.process.wait(timeout=30) == 0


@pytest.mark.parametrize(("is_alone", "iterations", "jobs"), [(True, None, 3), (False, None, 1), (True, 2, 1)])
@in_app
async def test_only_a_lone_search_by_the_clock_is_shared(monkeypatch, is_alone, iterations, jobs):
    seeds = []

    async def in_a_worker(job, still_wanted):
        seeds.append(job.chance.position)
        return job._replace(budget=Budget(iterations=2)).run()

    monkeypatch.setattr(thinking, "every_core", lambda: 3)
    monkeypatch.setattr(thinking, "_in_a_worker", in_a_worker)
    async with nullcontext() if is_alone else thinking._core():
        await thinking.think(search := bot_search(iterations), lambda: True)
    assert len(set(seeds)) == len(seeds) == jobs and search.is_over


def test_shared_searches_choose_what_did_best_over_all_their_redeals():
    def finding(redeals, **chances):
        plans = [Plan((Step(0, id, None, None),), chance, redeals, 0, 0) for id, chance in chances.items()]
        return Finding(plans[0].steps[0].choice, tuple(plans))

    lucky, narrow, thorough = finding(2, a=0.9, b=0.8), finding(20, a=0.51, b=0.5), finding(20, b=0.5, a=0.45)
    assert pooled([Finding("a"), lucky, narrow, thorough]) is thorough
    assert pooled([thorough, finding(20, a=0.6, b=0.5)]).choice == "a"


@in_app
async def test_a_search_outlives_its_worker(started, expected):
    thought = asyncio.create_task(thought_apart())
    while not started:
        await asyncio.sleep(0)
    started[0].process.kill()
    assert await thought == expected and not thinking._idle


@in_app
async def test_a_search_goes_on_where_no_process_can_start(started, expected, monkeypatch, tmp_path):
    monkeypatch.setattr("sys.executable", str(tmp_path / "no-python"))
    assert await thought_apart() == expected


@pytest.mark.parametrize("cancelled", [False, True])
@in_app
async def test_a_search_that_is_given_up_stops_its_worker(started, cancelled):
    search = bot_search(iterations=10**9)
    thought = asyncio.create_task(thinking.think(search, lambda: cancelled or not started))
    while not started:
        await asyncio.sleep(0)
    if cancelled:
        thought.cancel()
    await asyncio.wait([thought])
    assert not (started[0].is_alive or search.is_over)
