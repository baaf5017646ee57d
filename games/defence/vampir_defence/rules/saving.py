"""A battle from its setup or its save, and a save from a battle."""

from copy import deepcopy

from vampir_defence.contracts.saves import (
    Account,
    Loadout,
    Record,
    Sandbox,
    Save,
    SavedHero,
    SavedPlayer,
    SavedTower,
    SavedTrap,
    Setup,
)
from vampir_defence.contracts.terms import TICK, PerkId
from vampir_defence.rules import auras, building, economy, experience, heroes, minions, siege
from vampir_defence.rules.battle import Battle, Sights
from vampir_defence.rules.chance import Chance
from vampir_defence.rules.content import Content, HeroKind
from vampir_defence.rules.field import Field
from vampir_defence.rules.kit import hero_kit
from vampir_defence.rules.numbers import NEVER
from vampir_defence.rules.powers import RoadTrap
from vampir_defence.rules.terrain import centre
from vampir_defence.rules.units import Hero, Player, Tower


def setup_fault(content: Content, setup: Setup) -> str | None:
    if setup.map not in content.map:
        return f"There is no map called {setup.map}."
    if setup.mode == "arena" and len(setup.loadouts) != content.map[setup.map].players:
        return f"{setup.map} is no arena for {len(setup.loadouts)}."
    return next(filter(None, (loadout_fault(content, loadout) for loadout in setup.loadouts)), None)


def loadout_fault(content: Content, loadout: Loadout) -> str | None:
    if loadout.hero not in content.hero:
        return f"There is no hero called {loadout.hero}."
    if unknown := [kind for kind in loadout.classes if kind not in content.tower]:
        return f"There is no class called {unknown[0]}."
    if len(set(loadout.classes)) < len(loadout.classes):
        return "A loadout's classes must all differ."
    return None


def first_save(content: Content, setup: Setup) -> Save:
    difficulty, sandbox = content.difficulty[setup.difficulty], setup.sandbox or Sandbox()
    starts = content.map[setup.map].terrain.starts
    players = []
    for index, loadout in enumerate(setup.loadouts):
        gold = (
            difficulty.gold + _perks(content, loadout).get("gold", 0)
            if sandbox.gold is None
            else sandbox.gold
        )
        if setup.mode == "siege":
            gold = siege.STARTING_GOLD
        at = centre(starts[index % len(starts)])
        hero = SavedHero(id=index + 1, at=at, goal=None, experience=0, talents=[0, 0, 0], priority="first")
        players.append(SavedPlayer(account=Account(gold, gold), hero=hero, towers=[], bag={}, tallies={}))
    return Save(
        setup=setup,
        tick=0,
        chance=Chance.seeded(setup.seed, 0).state,
        next_id=len(players) + 1,
        cleared=sandbox.first_wave - 1,
        lives=starting_lives(content, setup),
        result="playing",
        endless=sandbox.first_wave > difficulty.waves,
        players=players,
        chests={},
        traps=[],
        record=Record(),
    )


def load(content: Content, saved: Save, sights: Sights) -> Battle:
    setup = saved.setup
    where = content.map[setup.map]
    battle = Battle(
        content=content,
        setup=setup,
        map=where,
        terrain=where.terrain,
        difficulty=content.difficulty[setup.difficulty],
        sights=sights,
        enemies=Field(where.terrain),
        now=saved.tick * TICK,
        chance=Chance(saved.chance),
        next_id=saved.next_id,
        wave=saved.cleared,
        cleared=saved.cleared,
        lives=saved.lives,
        starting_lives=starting_lives(content, setup),
        result=saved.result,
        endless=saved.endless,
        chests=dict(saved.chests),
        record=deepcopy(saved.record),
    )
    for loadout, of_player in zip(setup.loadouts, saved.players, strict=True):
        _load_player(battle, loadout, of_player)
    if steerer := saved.players[0].hero.steerer:
        siege.give_hero(battle, battle.players[steerer])
    for trap in saved.traps:
        power = content.power[trap.power]
        assert isinstance(power, RoadTrap)
        power.lay(battle, battle.players[trap.player], trap.id, trap.at, trap.charges)
    heroes.reroute(battle)
    auras.refit(battle)
    return battle


def save(battle: Battle) -> Save:
    return Save(
        setup=battle.setup,
        tick=battle.now // TICK,
        chance=battle.chance.state,
        next_id=battle.next_id,
        cleared=battle.cleared,
        lives=battle.lives,
        result=battle.result,
        endless=battle.endless,
        players=[_save_player(battle, player) for player in battle.players],
        chests=battle.chests,
        traps=[
            SavedTrap(
                id=one.id,
                player=one.owner.player.index,
                power=power.id,
                at=(one.x, one.y),
                charges=one.charges,
            )
            for one in battle.snares
            for power in battle.content.powers
            if power.id == one.name
        ],
        record=battle.record,
    )


def _perks(content: Content, loadout: Loadout) -> dict[PerkId, int]:
    return {perk: ranks * content.perk[perk].amount for perk, ranks in loadout.perks.items()}


def starting_lives(content: Content, setup: Setup) -> int:
    if setup.sandbox and setup.sandbox.lives:
        return setup.sandbox.lives
    more = max(_perks(content, loadout).get("lives", 0) for loadout in setup.loadouts)
    return content.difficulty[setup.difficulty].lives + more


def _load_player(battle: Battle, loadout: Loadout, saved: SavedPlayer) -> None:
    content = battle.content
    account, tallies = deepcopy((saved.account, saved.tallies))
    player = Player(
        len(battle.players), loadout.classes, _perks(content, loadout), account, dict(saved.bag), tallies
    )
    player.present, player.left, player.ready = saved.present, saved.left, saved.ready
    player.built, player.abilities = saved.built, saved.abilities
    battle.players.append(player)
    shared = battle.setup.mode == "siege" and battle.heroes
    player.hero = (
        battle.heroes[0] if shared else _load_hero(battle, player, content.hero[loadout.hero], saved.hero)
    )
    for one in saved.towers:
        if one.at not in battle.terrain.buildable:  # A later release has redrawn the map.
            economy.earn(battle, player, "sales", one.investment)
            continue
        tower = building.place(battle, player, one.kind, one.at, one.id, list(one.tiers))
        tower.books, tower.investment, tower.priority = dict(one.books), one.investment, one.priority
        for companion in one.companions:
            minions.call(battle, tower, *companion)


def _load_hero(battle: Battle, player: Player, kind: HeroKind, saved: SavedHero) -> Hero:
    hero = Hero(
        id=saved.id,
        player=player,
        tally=player.tally(kind.id),
        kit=hero_kit(kind, tuple(saved.talents)),
        x=saved.at[0],
        y=saved.at[1],
        priority=saved.priority,
        kind=kind,
        experience=saved.experience,
        level=experience.level_of(saved.experience),
        talents=list(saved.talents),
        way=[saved.goal] if saved.goal else [],
    )
    battle.heroes.append(hero)
    battle.units.append(hero)
    return hero


def _save_player(battle: Battle, player: Player) -> SavedPlayer:
    hero = player.hero
    return SavedPlayer(
        account=player.account,
        hero=SavedHero(
            id=hero.id,
            at=(hero.x, hero.y),
            goal=hero.way[0] if hero.way else None,
            experience=hero.experience,
            talents=hero.talents,
            priority=hero.priority,
            steerer=hero.player.index if battle.setup.mode == "siege" else None,
        ),
        towers=[_save_tower(tower) for tower in battle.towers.values() if tower.player is player],
        bag=player.bag,
        tallies=player.tallies,
        present=player.present,
        left=player.left,
        ready=player.ready,
        built=player.built,
        abilities=player.abilities,
    )


def _save_tower(tower: Tower) -> SavedTower:
    return SavedTower(
        id=tower.id,
        kind=tower.kind.id,
        at=tower.cell,
        tiers=tower.tiers,
        books=tower.books,
        investment=tower.investment,
        priority=tower.priority,
        companions=[(one.kind.id, one.id, one.x, one.y) for one in tower.minions if one.until == NEVER],
    )
