import asyncio
from random import Random

import pytest

from vampir_common.ports.blobs import LARGEST_BLOB


async def names_in(blobs, namespace):
    return sorted([name async for space, name in blobs.listing() if space == namespace])


async def test_blobs_come_back_as_they_went_in(ports, unique):
    values = {"empty": b"", "larger than a message": Random(0).randbytes(1_200_000), "İğne.*> 🦇": b"\0\xff"}
    await asyncio.gather(*(ports.blobs.put((unique, name), value) for name, value in values.items()))
    assert {name: await ports.blobs.get((unique, name)) for name in values} == values
    assert await names_in(ports.blobs, unique) == list(values)
    with pytest.raises(ValueError, match="too large"):
        await ports.blobs.put((unique, "huge"), bytes(LARGEST_BLOB + 1))


async def test_a_blob_stays_as_it_is_until_it_is_deleted(ports, unique):
    blobs, key, first = ports.blobs, (unique, "a"), bytes(400_000)
    await blobs.delete(key)
    await blobs.put(key, first)
    await blobs.put(key, b"second")
    assert await blobs.get(key) == first
    meanwhile, *_ = await asyncio.gather(blobs.get(key), blobs.delete(key), blobs.delete(key))
    assert meanwhile in (first, None)
    assert (await blobs.get(key), await names_in(blobs, unique)) == (None, [])
    await blobs.put(key, b"third")
    assert await blobs.get(key) == b"third"
