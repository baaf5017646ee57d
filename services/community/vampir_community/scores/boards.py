"""Reading the boards. Names, avatars and badges are as they are now."""

from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.site.score_requests import ListWeeks, ReadBoard, ReadReplay
from vampir_common.contracts.site.scores import (
    ALL_TIME,
    BOARD_PAGE,
    Board,
    BoardRow,
    BoardWeek,
    BoardWeeks,
    Replay,
    ReplayPart,
)
from vampir_common.errors import Refuse
from vampir_common.shell.clock import wall
from vampir_community.handlers import Community, Handlers
from vampir_community.scores.cards import CARDS, Card, Place, listing, week_of
from vampir_community.scores.entries import account_named, take_notes
from vampir_community.scores.ranking import PLACES, ROOTS, TALLIES, counts, ensure_listed, ranks
from vampir_community.scores.replays import READY, RECORDS, ReplayRecord

WEEKS_PAGE = 100

handlers = Handlers()


@handlers.answer
async def read_board(community: Community, request: ReadBoard) -> Board:
    store, board = community.ports.store, request.board or week_of(wall())
    await ensure_listed(store)
    guests = await _with_guests(community)
    listed, own, card = listing(request.game, board, guests=guests), [], Card()
    if request.player:
        await take_notes(store, request.player)  # So that the run which has just ended is there.
        card = Card.read(await store.get((CARDS, request.player)))
        if best := card.bests.get(request.game, {}).get(board):
            own = [card.place(request.player, best)]
    after = f"{listed}:{request.after}" if request.after else None
    found = await store.page(PLACES, prefix=f"{listed}:", after=after, limit=BOARD_PAGE + 1)
    places = [Place.model_validate_json(value) for value in found.values()][:BOARD_PAGE]
    ranked = own if card.account or (card.guest and guests) else []
    by_points, players = await ranks(store, listed, {one.best.score.points for one in places + ranked})
    rows = await _rows(community, places + own, [by_points[one.best.score.points] for one in places + ranked])
    return Board(
        board=board,
        players=players,
        rows=rows[: len(places)],
        next=places[-1].name if len(found) > BOARD_PAGE else None,
        own=rows[-1] if own else None,
        may_name=guests and not request.signed_in and request.player is not None and not card.account,
    )


@handlers.answer
async def list_weeks(community: Community, request: ListWeeks) -> BoardWeeks:
    store = community.ports.store
    await ensure_listed(store)
    prefix = ROOTS + listing(request.game, "", guests=await _with_guests(community))
    after = prefix + (request.after or ALL_TIME)
    roots = await store.page(TALLIES, prefix=prefix, after=after, limit=WEEKS_PAGE, descending=True)
    players = {name.removeprefix(prefix): sum(counts(root).values()) for name, root in roots.items()}
    this_week = {} if request.after else {week_of(wall()): 0}
    return BoardWeeks(
        weeks=[BoardWeek(week=week, players=count) for week, count in (this_week | players).items()],
        next=next(reversed(players)) if len(roots) == WEEKS_PAGE else None,
    )


@handlers.answer
async def read_replay(community: Community, request: ReadReplay) -> Replay:
    store = community.ports.store
    record = ReplayRecord.read(await store.get((RECORDS, request.run)))
    card = Card.read(await store.get((CARDS, record.player)))
    best = card.current(wall()).get(request.run)
    if not (best and record.parts and (card.account or await _with_guests(community))):
        raise Refuse(Refusal.NO_SUCH_REPLAY)
    (entry,) = await _rows(community, [card.place(record.player, best)], [])
    return Replay(entry=entry, parts=[ReplayPart(id=part.id, wave=part.wave) for part in record.parts])


async def _with_guests(community: Community) -> bool:
    return not (await community.members.switches()).public


async def _rows(community: Community, places: list[Place], ranked: list[int]) -> list[BoardRow]:
    """`ranked` has the ranks of the first places."""
    people = await community.members.people(place.account for place in places)
    keys = [(READY, one.best.run) for one in places] + [
        account_named(one.guest) for one in places if one.guest
    ]
    found = dict(zip(keys, await community.ports.store.get_many(keys) if keys else [], strict=True))
    return [
        BoardRow(
            rank=ranked[number] if number < len(ranked) else None,
            player=place.player,
            run=place.best.run,
            person=people.get(place.account),
            guest=place.guest if place.guest and not found[account_named(place.guest)] else None,
            score=place.best.score,
            at=place.best.at,
            replay=found[READY, place.best.run] is not None,
        )
        for number, place in enumerate(places)
    ]
