"""One account's shows."""

from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.show import GameItem, RoomShow, SlideItem
from vampir_common.contracts.shows import MOST_SHOWS, NEWEST_SHOW, SHOWS, Show, ShowCard, ShowEdit, ShowPlan
from vampir_common.errors import Refuse
from vampir_common.ports import Ports
from vampir_common.shell.clock import wall
from vampir_common.shell.documents import DocumentKind, Revision

_KIND = DocumentKind(
    "show:", NEWEST_SHOW, MOST_SHOWS, Refusal.NO_SUCH_SHOW, Refusal.SHOW_CHANGED, Refusal.TOO_MANY_SHOWS
)


class ShowLibrary:
    def __init__(self, ports: Ports, account: str) -> None:
        self._ports, self._store = ports, ports.store
        self._account, self._namespace = account, SHOWS + account

    async def cards(self) -> list[ShowCard]:
        """The last saved first."""
        shows = map(Show.model_validate_json, (await self._store.get_all(self._namespace)).values())
        return sorted(map(_card, shows), key=lambda card: -card.saved_at)

    async def open(self, name: str) -> Show:
        stored = await self._store.get((self._namespace, name))
        if stored is None:
            raise Refuse(_KIND.missing)
        return Show.model_validate_json(stored)

    async def save(self, name: str, edit: ShowEdit) -> Show:
        key = self._namespace, name

        async def revise(stored: str | None) -> Revision:
            before = Show.model_validate_json(stored) if stored else None
            if stored and before and before.plan == edit.plan:
                return Revision(stored)
            if conflict := _KIND.conflict(edit.revision, before.revision if before else None):
                raise Refuse(conflict)
            saved = Show(
                id=name, plan=edit.plan, revision=edit.revision + 1, save_id=edit.save_id, saved_at=wall()
            )
            return Revision(text := saved.model_dump_json(), {key: text}, pictures_in(edit.plan))

        async def count() -> int:
            return len(await self._store.get_all(self._namespace))

        return Show.model_validate_json(await _KIND.save(self._ports, self._account, key, revise, count))

    async def delete(self, name: str) -> None:
        await _KIND.delete(self._ports, self._account, name, self._namespace)


def pictures_in(show: ShowPlan | RoomShow) -> set[str]:
    pictures = [show.branding.logo, *(item.picture for item in show.items if isinstance(item, SlideItem))]
    return {picture.id for picture in pictures if picture}


def _card(show: Show) -> ShowCard:
    return ShowCard(
        id=show.id,
        name=show.plan.name,
        branding=show.plan.branding,
        games=[item.game for item in show.plan.items if isinstance(item, GameItem)],
        saved_at=show.saved_at,
    )
