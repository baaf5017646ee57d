"""A player's progress and run as they are stored, and what the menus may do with them."""

import secrets

from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.site.terms import Tier
from vampir_defence import content, tiers
from vampir_defence.contracts.players import NewRun, Perks, Profile, Progress, RunCard
from vampir_defence.contracts.saves import Loadout, Save, Setup
from vampir_defence.rules import lives, progress, saving
from vampir_gateway.refusing import Refuse


def profile(stored: str | None, run: RunCard | None, account: str | None, tier: Tier | None) -> Profile:
    loaded, reached = content.load(), Progress.read(stored)
    return Profile(
        progress=reached,
        open_maps=progress.open_maps(loaded, reached),
        achievements=progress.achievements(loaded, reached),
        points=progress.points(loaded, reached),
        run=run,
        account=account,
        tier=tier,
        locked=tiers.locked(tier),
        needs=tiers.NEEDS if tier else {},
    )


def card(run: str, save: str, tokens: int = 0) -> RunCard | None:
    """None for a run that is over, unless one of the player's Life Tokens would let it go on."""
    saved = Save.model_validate_json(save)
    if saved.result != "playing" and not (tokens and lives.revivable(saved)):
        return None
    setup = saved.setup
    return RunCard(
        id=run,
        map=setup.map,
        difficulty=setup.difficulty,
        hero=setup.loadouts[0].hero,
        classes=setup.loadouts[0].classes,
        sandbox=setup.sandbox is not None,
        cleared=saved.cleared,
        lives=saved.lives,
    )


def with_perks(stored: str | None, chosen: Perks) -> str:
    changed = progress.with_perks(content.load(), Progress.read(stored), chosen.perks)
    if changed is None:
        raise Refuse(Refusal.PERKS_NOT_EARNED)
    return changed.model_dump_json()


def first_save(stored: str | None, wanted: NewRun) -> str:
    loaded, reached = content.load(), Progress.read(stored)
    setup = Setup(
        seed=secrets.randbits(63),
        map=wanted.map,
        difficulty=wanted.difficulty,
        loadouts=[Loadout(hero=wanted.hero, classes=wanted.classes, perks=reached.perks)],
        sandbox=wanted.sandbox,
    )
    if saving.setup_fault(loaded, setup) or loaded.map[wanted.map].players > 1:
        raise Refuse(Refusal.MALFORMED)
    if not wanted.sandbox and wanted.map not in progress.open_maps(loaded, reached):
        raise Refuse(Refusal.MAP_LOCKED)
    return saving.first_save(loaded, setup).model_dump_json()
