"""`serve` and `cluster` keep their data differently, so each says when it finds the other's."""

import gzip

import pytest

from tests.system.test_backup import vampir
from tests.venue import open_venue


@pytest.mark.slow
async def test_each_command_says_how_to_move_the_others_rooms(tmp_path):
    async with open_venue(tmp_path) as venue, venue.hall() as hall:
        data, card = venue.data, hall.card
    status, _, complaint = await vampir("cluster", "--host=127.0.0.1", "--port=0", f"--data={data}")
    assert status == 1
    assert f"vampir backup - --data {data} | vampir restore - --cluster --data {data}" in complaint

    _, backup, _ = await vampir("backup", "-", "--data", data)
    assert (await vampir("restore", "-", "--cluster", "--data", data, given=backup))[0] == 0
    async with open_venue(tmp_path, "cluster", founded=False) as venue:
        assert "`vampir serve`" in venue.server.banner
        assert card.id.encode() in gzip.decompress(
            (await vampir("backup", "-", "--cluster", "--data", data))[1]
        )

    (data / "vampir.sqlite3").unlink()
    status, _, complaint = await vampir("serve", "--host=127.0.0.1", "--port=0", f"--data={data}")
    assert (status, "`vampir cluster`" in complaint) == (1, True)
