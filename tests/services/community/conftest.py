import pytest

from tests.site import switch
from tests.venue import open_venue


@pytest.fixture(scope="session")
async def _site_venue(tmp_path_factory):
    async with open_venue(tmp_path_factory.mktemp("site")) as venue:
        venue.at_first = (await venue.host.http.get("site")).json()
        yield venue


@pytest.fixture
async def site(_site_venue):
    """One server for all these tests, switched to a public site."""
    await switch(_site_venue)
    yield _site_venue
    assert '"level": "error"' not in _site_venue.log.read_text()
