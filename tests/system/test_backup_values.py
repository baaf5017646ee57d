import gzip
import io
from random import Random

import pytest

from vampir_cli import backup, backup_values
from vampir_cli.maintenance import Place
from vampir_common.adapters import laptop
from vampir_common.errors import Unavailable
from vampir_common.ports.blobs import LARGEST_BLOB
from vampir_common.ports.indexes import INDEX
from vampir_gateway.accounts import Account, Accounts

SCORES = f"{INDEX}scores:week"
ALI = Account(id="a1", name="Ali", password_hash="", founder=False)


async def backup_of(ports):
    file = io.BytesIO()
    await backup.back_up(ports, file)
    return file


async def test_declared_indexes_and_blobs_move_into_a_cluster_and_back(tmp_path, monkeypatch):
    monkeypatch.setattr(backup_values, "BACKED_UP", (*backup_values.BACKED_UP, f"{INDEX}scores:*", "replays"))
    scores = {f"{number:04}ş": str(number) for number in range(backup_values.BATCH_ENTRIES + 1)}
    blobs = {("replays", "ş"): Random(0).randbytes(300_000)}
    async with laptop.open_ports(tmp_path / "first") as ports:
        await ports.store.put({(SCORES, name): value for name, value in scores.items()})
        await ports.store.put({("accounts", ALI.id): ALI.model_dump_json(), ("undeclared", "a"): ""})
        token = await Accounts(ports.store).open_session(ALI)
        ali = await Accounts(ports.store).required(ALI.id)  # Now with the date of that sign-in.
        for key, value in {**blobs, ("undeclared", "a"): b""}.items():
            await ports.blobs.put(key, value)
        file = await backup_of(ports)

    for cluster in (True, False):
        async with Place(tmp_path / str(cluster), cluster, None, None).opened(existing=False) as ports:
            accounts = Accounts(ports.store)
            assert await accounts.count() == 0  # A place that has run has its indexes already.
            await backup.restore(ports, file)
            assert list((await ports.store.page(SCORES, limit=9999)).items()) == list(scores.items())
            assert {key: await ports.blobs.get(key) async for key in ports.blobs.listing()} == blobs
            assert await ports.store.get_all("undeclared") == {}
            assert await accounts.alphabetical(9) == [await accounts.signed_in(token)] == [ali]
            assert await accounts.by_name("ali") == ali
            file = await backup_of(ports)


def test_the_largest_blob_fits_in_a_line():
    line = backup_values.StoredBlob(shelf="accounts", name="a", blob=bytes(LARGEST_BLOB))
    assert len(line.model_dump_json()) < backup.LONGEST_LINE


@pytest.mark.parametrize(
    "line",
    [
        '{"shelf": "settings", "name": "format", "value": "9"}',
        '{"shelf": "undeclared", "name": "a", "blob": ""}',
        '{"shelf": "accounts", "name": "a", "blob": "not base64!"}',
    ],
)
async def test_a_line_that_no_backup_holds_is_refused(tmp_path, line):
    file = io.BytesIO(gzip.compress(f'{{"vampir_backup": 1}}\n{line}\n'.encode()))
    async with laptop.open_ports(tmp_path) as ports:
        with pytest.raises(Unavailable, match="line 2 is damaged"):
            await backup.restore(ports, file)
