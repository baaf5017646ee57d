import asyncio

from vampir_common.contracts.base import DAY
from vampir_common.digests import digest
from vampir_common.ports.indexes import INDEX
from vampir_common.shell.clock import now
from vampir_gateway.token_store import MOST_SWEPT, TokenRecord, TokenStore


def record(account, life=DAY):
    return TokenRecord(account=account, expires=now() + life)


async def stored_by_a_release(store, namespace, records):
    """Which kept no indexes."""
    await store.put({(namespace, name): one.model_dump_json() for name, one in records.items()})
    return TokenStore(store, namespace, TokenRecord)


async def left(store, namespace):
    """The tokens' names, of which both indexes must know exactly."""
    names = sorted(await store.get_all(namespace))
    for index in ("expiry", "account"):
        assert sorted((await store.page(f"{INDEX}{namespace}:{index}", limit=999)).values()) == names
    return names


async def test_each_new_token_sweeps_a_few_expired_ones_even_of_a_release(ports, unique):
    expired = {f"old{n}": record("ali", -DAY) for n in range(MOST_SWEPT + 3)}
    tokens = await stored_by_a_release(ports.store, unique, {**expired, "live": record("ali")})
    assert (await tokens.find("old0"), (await tokens.find("live")).record.account) == (None, "ali")
    first = await tokens.issue(record("can"))
    assert len(await left(ports.store, unique)) == 3 + 2
    more = await asyncio.gather(*(tokens.issue(record("can")) for _ in range(5)))
    assert await left(ports.store, unique) == sorted(["live", *map(digest, [first, *more])])


async def test_an_accounts_tokens_are_dropped_together_even_those_of_a_release(ports, unique):
    records = {"a": record("ali"), "b": record("ali", -DAY), "c": record("alim"), "d": record("alim")}
    tokens = await stored_by_a_release(ports.store, unique, records)
    await tokens.drop_all_of("ali")
    assert await left(ports.store, unique) == ["c", "d"]
    await tokens.issue(record("ali"))
    await tokens.drop_all_of("ali")
    await tokens.drop("d")
    assert await left(ports.store, unique) == ["c"]


async def test_a_token_that_is_changed_is_swept_by_its_new_expiry(ports, unique):
    tokens = TokenStore(ports.store, unique, TokenRecord)
    found = await tokens.find(digest(await tokens.issue(record("ali"))))
    change = found.becomes(record("ali", -DAY))
    assert await ports.store.put(change.values, change.only_if)
    other = await tokens.issue(record("can"))
    assert await left(ports.store, unique) == [digest(other)]
