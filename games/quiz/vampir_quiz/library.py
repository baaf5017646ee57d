"""The sets that a host can use: the account's own, and the starters. A bank is never parsed on the loop."""

from collections.abc import Callable
from random import Random
from typing import TypeVar, TypeVarTuple

from vampir_common.contracts.refusals import Refusal
from vampir_common.ports import Ports
from vampir_common.shell.clock import wall
from vampir_common.shell.documents import Revision
from vampir_common.shell.indexing import once_for_all
from vampir_gateway.refusing import Refuse
from vampir_quiz import banks
from vampir_quiz.contracts.commands import LoadQuestions
from vampir_quiz.contracts.namespaces import CARDS, DRAWN, SETS
from vampir_quiz.contracts.sets import QuestionSet, Selection, SetCard
from vampir_quiz.starters import starters
from vampir_quiz.worker import by_size

T = TypeVar("T")
Given = TypeVarTuple("Given")


class Library:
    def __init__(self, ports: Ports, account: str) -> None:
        self._ports, self._store, self._account = ports, ports.store, account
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
        key = self._sets, name

        async def revise(stored: str | None) -> Revision:
            after = await by_size(len(edit) + len(stored or ""), banks.revised, name, edit, stored, wall())
            if isinstance(after, Refusal):
                raise Refuse(after)
            values = {key: after.stored, (self._cards, name): after.card} if after.card else {}
            return Revision(after.stored, values, after.media)

        async def count() -> int:
            return len(await self._own_cards())

        return await banks.SETS_KIND.save(self._ports, self._account, key, revise, count)

    async def delete(self, name: str) -> None:
        _refuse_starter(name)
        await banks.SETS_KIND.delete(self._ports, self._account, name, self._sets, self._cards, self._drawn)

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
