from vampir_common.adapters import laptop
from vampir_common.contracts.accounts import Credentials
from vampir_gateway.accounts import Account, Accounts
from vampir_gateway.token_store import Swap


async def names_on(page, **how):
    found = []
    while accounts := await page(2, after=found[-1] if found else None, **how):
        found += accounts
    return [account.name for account in found]


async def test_accounts_of_a_release_and_new_ones_are_paged_by_name_and_by_date(tmp_path):
    dates = {"Zeynep": None, "Masa 10": 9, "Çağla": 10, "İpek": 11, "Masa 2": 12, "Masa 1": 13, "Can": 14}
    async with laptop.open_ports(tmp_path) as ports:
        for number, (name, date) in enumerate(dates.items()):
            old = Account(id=str(9 - number), name=name, password_hash="", founder=False, registered_at=date)
            await ports.store.put({("accounts", old.id): old.model_dump_json()})
        accounts = Accounts(ports.store)
        assert await accounts.count() == len(dates)
        await accounts.create(
            Credentials(name="Işık", password="bir şifre"), "host", "9", lambda _: Swap({}, {})
        )

        in_order = ["Can", "Çağla", "Işık", "İpek", "Masa 1", "Masa 2", "Masa 10", "Zeynep"]
        assert await names_on(accounts.alphabetical) == in_order
        assert await names_on(accounts.newest_first) == ["Işık", *reversed(dates)]
        assert await names_on(accounts.alphabetical, prefix="masa 1") == ["Masa 1", "Masa 10"]
        assert await names_on(accounts.alphabetical, prefix="I") == ["İpek", "Işık"]
        assert await accounts.count("MASA") == 3


async def test_the_admins_list_is_searched_and_paged(venue):
    async def listed(**params):
        return await venue.host.http.get("accounts", params=params)

    (first,) = (await listed(limit=1)).json()
    assert first in (await listed(prefix=first["name"].upper())).json()
    assert (await listed(after=first["id"])).json() == (await listed()).json()[1:]
    assert (await listed(prefix="nobody is named so")).json() == []
    assert (await listed(after="0" * 16)).json() == {"refusal": "no_such_account"}
    assert (await listed(limit=0)).json() == {"refusal": "malformed"}
