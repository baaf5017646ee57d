"""Two players who race to pay for one defeat after another, and send every request twice."""

import asyncio
import json
from contextlib import suppress
from itertools import count

import httpx

from tests.chaos.scribes import surely
from tests.defender import CLASSES
from vampir_common.contracts.accounts import Registration
from vampir_common.digests import digest
from vampir_common.shell.clock import now
from vampir_common.shell.run_store import RunRecord, RunStore, new_id, values_of
from vampir_defence import content
from vampir_defence.contracts.saves import Loadout, Setup
from vampir_defence.rules.saving import first_save
from vampir_gateway.accounts import SESSION_COOKIE, Accounts
from vampir_gateway.runs.players import Players, new_player


class Spenders:
    """A balance must move by exactly what was granted, and by what the run's save shows."""

    def __init__(self, gateways, store):
        self._gateways, self._store = gateways, store
        self._http = httpx.AsyncClient(trust_env=False, verify=False, timeout=5)
        self.hurrying, self.spent, self.lost, self.doubled = False, 0, [], []

    async def gather(self):
        """The founder is the admin, and the first of the two."""
        accounts, players = Accounts(self._store), Players(self._store)
        founder = await accounts.founder()
        form = Registration(
            invitation=await accounts.invite(founder), name="Jetoncu", password="fener ve servi"
        )
        both = [founder, await accounts.register(form)]
        self._sessions = {one.id: await accounts.open_session(one) for one in both}
        self._players = [await players.give(one.id, new_player()) for one in both]
        self._admin = founder.id

    async def keep_spending(self):
        for turn in count():
            for account in self._sessions:
                before, grant = await self._balance(account), {"receipt": f"r{turn}", "tokens": 1}
                await self._twice(self._admin, f"admin/users/{account}/tokens", grant)
                self._expect(f"grant {turn}", await self._balance(account), before + 1)
            await self._race()
            if self.hurrying:
                return
            await asyncio.sleep(0.2)

    async def probe(self):
        await self._balance(self._admin)

    async def aclose(self):
        await self._http.aclose()

    async def _race(self):
        run, before = await self._defeat(), {one: await self._balance(one) for one in self._sessions}
        answers = await asyncio.gather(
            *(self._twice(one, "revivals", {"run": run, "receipt": "r"}) for one in before)
        )
        save = json.loads(await surely(lambda: RunStore(self._store).save(run)))
        revivals = save["record"]["tokens"]
        self._expect(f"revivals of {run}", len(revivals), 1)
        gold = [one["account"]["earned"].get("life_tokens", 0) for one in save["players"]]
        self._expect(f"gold of {run}", sum(gold), 2 * 3000)
        for account, told in zip(before, answers, strict=True):
            paid = digest(f"{account}:{run}:r") in revivals
            self._expect(f"answers about {run}", sum(answer.is_success for answer in told), 2 * paid)
            self._expect(f"balance after {run}", await self._balance(account), before[account] - paid)
            self.spent += paid

    async def _defeat(self):
        loadouts = [Loadout(hero="knight", classes=CLASSES)] * 2
        setup = Setup(seed=1, map="arena_two", difficulty="easy", mode="arena", loadouts=loadouts)
        save = first_save(content.load(), setup).model_copy(update={"result": "lost", "lives": 0})
        run, record = (
            new_id(),
            RunRecord(game="defence", players=self._players, control="shared", saved_at=now()),
        )
        values = values_of(run, record, save.model_dump_json())
        await surely(lambda: self._store.put(values, only_if=dict.fromkeys(values)))
        return run

    def _expect(self, what, found, wanted):
        if found != wanted:
            (self.lost if found < wanted else self.doubled).append(
                f"Life Tokens, {what}: {found}, not {wanted}"
            )

    async def _balance(self, account):
        return (await self._ask(0, account, "GET", "tokens")).raise_for_status().json()["tokens"]

    async def _twice(self, account, path, body):
        return await asyncio.gather(*(self._ask(first, account, "POST", path, body) for first in (0, 1)))

    async def _ask(self, first, account, method, path, body=None):
        """Of one gateway after another, until one answers for certain."""
        headers = {"Cookie": f"{SESSION_COOKIE}={self._sessions[account]}"}
        for turn in count(first):
            url = f"{self._gateways[turn % len(self._gateways)]}/api/site/{path}"
            with suppress(httpx.TransportError):
                answer = await self._http.request(method, url, json=body, headers=headers)
                if answer.status_code != 503:
                    return answer
            await asyncio.sleep(0.1)
        return None
