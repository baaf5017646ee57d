import secrets

import pytest

from tests.brokers import running_brokers
from tests.venue import open_venue
from vampir_common.adapters import cluster, laptop


@pytest.fixture(scope="session")
async def venue(tmp_path_factory):
    """One server for all the tests that only need a room of their own."""
    async with open_venue(tmp_path_factory.mktemp("venue")) as venue:
        yield venue


@pytest.fixture(scope="session")
async def coin_venue(tmp_path_factory):
    """Like `venue`, with the tests' own game in its list."""
    async with open_venue(tmp_path_factory.mktemp("coin"), program="tests.games.coin") as venue:
        yield venue


@pytest.fixture
async def new_venue(tmp_path):
    """A server at its very first start."""
    async with open_venue(tmp_path, founded=False) as venue:
        yield venue


@pytest.fixture
async def hall(venue):
    async with venue.hall() as hall:
        yield hall


@pytest.fixture(scope="session")
def broker_urls(tmp_path_factory):
    with running_brokers(tmp_path_factory.mktemp("brokers")) as urls:
        yield urls


@pytest.fixture(params=["laptop", "laptop with a slow disk", "cluster"])
async def ports(request, tmp_path, monkeypatch):
    """Each set of adapters in turn. The cluster's are shared, so a test makes up its own names."""
    if "slow" in request.param:
        monkeypatch.setattr(laptop.database, "QUICK_COMMIT", 0)
    if "laptop" in request.param:
        opening = laptop.open_ports(tmp_path)
    else:
        opening = cluster.open_ports(*request.getfixturevalue("broker_urls"))
    async with opening as ports:
        yield ports


@pytest.fixture
def unique():
    return secrets.token_hex(8)
