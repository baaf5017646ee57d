"""The game's HTTP API. Only a server that is asked loads the rules and the content."""

from fastapi import APIRouter, Depends, Response

from vampir_defence.contracts.players import NewRun, Perks, Profile, RunCard
from vampir_defence.manifest import DefenceManifest
from vampir_defence.tiers import check_loadout
from vampir_gateway.routes.players import Visitor

GAME = DefenceManifest.id

# FastAPI calls what is not async in a thread, so the first request holds no hall up.
routes = APIRouter(prefix=f"/{GAME}", dependencies=[Depends(DefenceManifest().load)])


@routes.get("/catalogue")
def catalogue() -> Response:
    """The content, with each map's roads and cells worked out."""
    from vampir_defence.catalogue import catalogue

    return Response(catalogue(), media_type="application/json")


@routes.get("/profile")
async def profile(visitor: Visitor) -> Profile:
    from vampir_defence import profiles

    store, player = visitor.gateway.runs.store, await visitor.player()
    run = await store.current(GAME, player) if player else None
    save = await store.save(run) if run else None
    tokens = (await visitor.gateway.members.of(visitor.account.id)).tokens if visitor.account else 0
    return profiles.profile(
        await store.progress(GAME, player) if player else None,
        profiles.card(run, save, tokens) if run and save else None,
        visitor.account.name if visitor.account else None,
        await visitor.tier(),
    )


@routes.put("/perks")
async def set_perks(chosen: Perks, visitor: Visitor) -> Profile:
    from vampir_defence import profiles

    if player := await visitor.player():
        visitor.gateway.runs.count_command(player)
        await visitor.gateway.runs.store.amend_progress(
            GAME, player, lambda stored: profiles.with_perks(stored, chosen)
        )
    else:
        profiles.with_perks(None, chosen)  # Refuses all but none.
    return await profile(visitor)


@routes.post("/runs")
async def start_run(wanted: NewRun, visitor: Visitor) -> RunCard:
    """Replaces the player's run, if any."""
    from vampir_defence import profiles

    check_loadout(await visitor.tier(), wanted.hero, wanted.classes)
    runs, known = visitor.gateway.runs, await visitor.player()
    save = profiles.first_save(await runs.store.progress(GAME, known) if known else None, wanted)
    card = profiles.card(await runs.begin(GAME, await visitor.become_player(), visitor.address, save), save)
    assert card
    return card
