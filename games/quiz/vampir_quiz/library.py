"""The sets that a host can use: the account's own, and the starters."""

from vampir_common.contracts.refusals import Refusal
from vampir_common.ports.store import Store
from vampir_common.shell.clock import wall
from vampir_gateway.refusing import Refuse
from vampir_quiz.contracts.namespaces import NEWEST_SET, SETS
from vampir_quiz.contracts.sets import MOST_SETS, QuestionSet, SetCard, SetEdit
from vampir_quiz.starters import starters


class Library:
    def __init__(self, store: Store, account: str) -> None:
        self._store, self._account, self._namespace = store, account, SETS + account

    async def cards(self) -> list[SetCard]:
        own = map(QuestionSet.model_validate_json, (await self._store.get_all(self._namespace)).values())
        return [
            _card(one) for one in (*sorted(own, key=lambda one: -(one.saved_at or 0)), *starters().values())
        ]

    async def open(self, name: str) -> QuestionSet:
        if name in starters():
            return starters()[name]
        stored = await self._store.get((self._namespace, name))
        if stored is None:
            raise Refuse(Refusal.NO_SUCH_SET)
        return QuestionSet.model_validate_json(stored)

    async def save(self, name: str, edit: SetEdit) -> QuestionSet:
        """Refuses an edit of any revision but the latest. A repeat of a save changes nothing."""
        _refuse_starter(name)
        key, newest = (self._namespace, name), (NEWEST_SET, self._account)
        saved = QuestionSet(
            id=name,
            title=edit.title,
            questions=edit.questions,
            revision=edit.revision + 1,
            save_id=edit.save_id,
            saved_at=wall(),
        )
        while True:
            stored = await self._store.get(key)
            values, only_if = {key: saved.model_dump_json()}, {key: stored}
            if stored:
                before = QuestionSet.model_validate_json(stored)
                if (before.title, before.questions) == (edit.title, edit.questions):
                    return before
                if before.revision != edit.revision:
                    raise Refuse(Refusal.SET_CHANGED)
            elif edit.revision:
                raise Refuse(Refusal.NO_SUCH_SET)
            else:
                # New sets pass this key one at a time, so that two cannot both take the last place.
                values[newest], only_if[newest] = name, await self._store.get(newest)
                if len(await self._store.get_all(self._namespace)) >= MOST_SETS:
                    raise Refuse(Refusal.TOO_MANY_SETS)
            if await self._store.put(values, only_if):
                return saved

    async def delete(self, name: str) -> None:
        _refuse_starter(name)
        await self._store.put({(self._namespace, name): None})


def _refuse_starter(name: str) -> None:
    if name in starters():
        raise Refuse(Refusal.NOT_ALLOWED)


def _card(one: QuestionSet) -> SetCard:
    return SetCard(
        id=one.id,
        title=one.title,
        count=len(one.questions),
        seconds=sum(question.seconds for question in one.questions),
        saved_at=one.saved_at,
        starter=one.starter,
    )
