import pytest

from tests.venue import open_venue


@pytest.fixture(scope="session")
async def venue(tmp_path_factory):
    """One server for all the tests that only need a room of their own."""
    async with open_venue(tmp_path_factory.mktemp("venue")) as venue:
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
