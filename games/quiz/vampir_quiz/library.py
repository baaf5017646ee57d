"""The sets that a host can use: the account's own, and the starters. A bank is never parsed on the loop."""

from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import TypeVar, TypeVarTuple

from vampir_common.contracts.refusals import Refusal
from vampir_common.ports import Ports
from vampir_common.shell.clock import wall
from vampir_common.shell.indexing import once_for_all
from vampir_common.shell.media_store import MediaStore
from vampir_gateway.refusing import Refuse
from vampir_quiz import banks
from vampir_quiz.contracts.commands import LoadQuestions
from vampir_quiz.contracts.namespaces import CARDS, DRAWN, NEWEST_SET, SETS
from vampir_quiz.contracts.sets import MOST_SETS, QuestionSet, Selection, SetCard
from vampir_quiz.starters import starters
from vampir_quiz.worker import by_size

T = TypeVar("T")
Given = TypeVarTuple("Given")

_HOLDER = "set:"


class _Overtaken(Exception):
    """Another save came first, whose media must stay held."""


class Library:
    def __init__(self, ports: Ports, account: str) -> None:
        self._store, self._media, self._account = ports.store, MediaStore(ports), account
        self._sets, self._cards, self._drawn = SETS + account, CARDS + account, DRAWN + account

    async def cards(self) -> list[SetCard]:
        own = sorted(await self._own_cards(), key=lambda card: -(card.saved_at or 0))
        return [*own, *map(banks.card_of, starters().values())]

    async def open(self, name: str) -> str:
        """A `QuestionSet` as JSON."""
        if name in starters():
            return starters()[name].model_dump_json()
        stored = await self._store.get((self._sets, name))
        if stored is None:
            raise Refuse(Refusal.NO_SUCH_SET)
        return stored

    async def read(self, name: str, job: Callable[[QuestionSet, *Given], T], *given: *Given) -> T:
        """What a module's function makes of the set."""
        stored = await self.open(name)
        return await by_size(len(stored), banks.applied, stored, job, given)

    async def load_command(self, name: str, selection: Selection) -> LoadQuestions:
        """The command that hands a room the set, or those of its questions that are drawn or picked."""
        before = (await self._store.get((self._drawn, name)) or "").split()
        command, drawn = await self.read(name, banks.selected, selection, before, Random())
        if command is None:
            raise Refuse(Refusal.SET_CHANGED)
        if drawn != before:
            await self._store.put({(self._drawn, name): " ".join(drawn)})
        return command

    async def save(self, name: str, edit: bytes) -> str:
        """A `SetEdit` in and the set out, as JSON. Refuses a stale revision. A repeat changes nothing."""
        _refuse_starter(name)
        key, newest = (self._sets, name), (NEWEST_SET, self._account)
        while True:
            stored = await self._store.get(key)
            after = await by_size(len(edit) + len(stored or ""), banks.revised, name, edit, stored, wall())
            if isinstance(after, Refusal):
                raise Refuse(after)
            if after.card is None:
                return after.stored
            values, only_if = {key: after.stored, (self._cards, name): after.card}, {key: stored}
            if not stored:
                # New sets pass this key one at a time, so that two cannot both take the last place.
                values[newest], only_if[newest] = name, await self._store.get(newest)
                if len(await self._own_cards()) >= MOST_SETS:
                    raise Refuse(Refusal.TOO_MANY_SETS)
            with suppress(_Overtaken):
                async with self._media.holding(self._account, _HOLDER + name, after.media):
                    if not await self._store.put(values, only_if):
                        raise _Overtaken
                return after.stored

    async def delete(self, name: str) -> None:
        _refuse_starter(name)
        async with self._media.holding(self._account, _HOLDER + name, ()):
            await self._store.put({(space, name): None for space in (self._sets, self._cards, self._drawn)})

    async def _own_cards(self) -> list[SetCard]:
        await once_for_all(self._store, self._sets, self._add_cards)
        return [*map(SetCard.model_validate_json, (await self._store.get_all(self._cards)).values())]

    async def _add_cards(self, names: list[str]) -> None:
        """For sets that were restored, or stored in an earlier format. A save meanwhile writes its own."""
        for name in names:
            if stored := await self._store.get((self._sets, name)):
                card = await by_size(len(stored), banks.applied, stored, banks.card_of, ())
                await self._store.put(
                    {(self._cards, name): card.model_dump_json()}, {(self._sets, name): stored}
                )


def _refuse_starter(name: str) -> None:
    if name in starters():
        raise Refuse(Refusal.NOT_ALLOWED)
