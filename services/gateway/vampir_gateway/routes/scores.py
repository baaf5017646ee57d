"""Leaderboards, replays and Life Tokens."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Response

from vampir_common.contracts.base import Id
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.site import score_requests as requests
from vampir_common.contracts.site.scores import (
    ALL_TIME,
    Board,
    BoardWeeks,
    GuestName,
    NewRevival,
    Replay,
    TokenGrant,
    Wallet,
)
from vampir_common.contracts.site.terms import Cursor
from vampir_common.shell.run_notes import part_key
from vampir_gateway.callers import Admin, SignedIn
from vampir_gateway.context import CurrentGateway
from vampir_gateway.refusing import Refuse
from vampir_gateway.routes.players import Visitor

THIS_WEEK = "week"

routes = APIRouter(prefix="/site")


async def _ticking(game: Id, gateway: CurrentGateway) -> str:
    if game not in gateway.games.ticking:
        raise Refuse(Refusal.NO_SUCH_GAME)
    return game


Game = Annotated[str, Depends(_ticking)]
BoardName = Annotated[str, Path(pattern=r"^(all|week|[0-9]{4}-W[0-9]{2})$")]


@routes.get("/boards/{game}/{board}")
async def read_board(game: Game, board: BoardName, visitor: Visitor, after: Cursor | None = None) -> Board:
    account = visitor.account
    if board not in (ALL_TIME, THIS_WEEK) and not (account and account.role == "admin"):
        raise Refuse(Refusal.ADMINS_ONLY)
    return await visitor.gateway.ask(
        requests.ReadBoard(
            game=game,
            board=None if board == THIS_WEEK else board,
            after=after,
            player=await visitor.player(),
            signed_in=account is not None,
        )
    )


@routes.put("/guest-name")
async def name_guest(chosen: GuestName, visitor: Visitor) -> None:
    if visitor.account or (player := await visitor.player()) is None:
        raise Refuse(Refusal.NOT_ALLOWED)
    visitor.gateway.runs.count_start(player, visitor.address)
    await visitor.gateway.ask(requests.NameGuest(player=player, name=chosen.name))


@routes.get("/replays/{run}")
async def read_replay(run: Id, gateway: CurrentGateway) -> Replay:
    return await gateway.ask(requests.ReadReplay(run=run))


@routes.get("/replays/{run}/{part}")
async def read_part(run: Id, part: Id, gateway: CurrentGateway) -> Response:
    """One wave's frames, always in gzip: unpacking megabytes for anyone who asks would hold up a hall."""
    if (packed := await gateway.ports.blobs.get(part_key(run, part))) is None:
        raise Refuse(Refusal.NO_SUCH_REPLAY)
    return Response(packed, media_type="application/json", headers={"Content-Encoding": "gzip"})


@routes.get("/tokens")
async def read_wallet(account: SignedIn, gateway: CurrentGateway) -> Wallet:
    return await gateway.ask(requests.ReadWallet(account=account.id))


@routes.post("/revivals")
async def revive(wanted: NewRevival, account: SignedIn, visitor: Visitor) -> Wallet:
    if (player := await visitor.player()) is None:
        raise Refuse(Refusal.NO_SUCH_RUN)
    return await visitor.gateway.ask(
        requests.SpendToken(account=account.id, player=player, run=wanted.run, receipt=wanted.receipt)
    )


@routes.post("/admin/users/{account}/tokens")
async def grant_tokens(account: Id, grant: TokenGrant, _: Admin, gateway: CurrentGateway) -> Wallet:
    return await gateway.ask(
        requests.GrantTokens(account=account, receipt=grant.receipt, tokens=grant.tokens)
    )


@routes.get("/admin/weeks/{game}")
async def list_weeks(
    game: Game, _: Admin, gateway: CurrentGateway, after: Cursor | None = None
) -> BoardWeeks:
    return await gateway.ask(requests.ListWeeks(game=game, after=after))


@routes.delete("/admin/scores/{game}/{player}/{run}")
async def remove_entry(game: Game, player: Id, run: Id, _: Admin, gateway: CurrentGateway) -> None:
    """The run leaves every board that shows it."""
    await gateway.ask(requests.RemoveEntry(game=game, player=player, run=run))
