"""What a page is sent of a run. Lists of numbers are flat, and a key is left out when it has nothing new."""

from enum import IntFlag
from typing import Any, NotRequired

from typing_extensions import TypedDict

from vampir_defence.contracts.terms import (
    BookId,
    DamageType,
    Denial,
    DifficultyId,
    Earning,
    Medal,
    Mode,
    PowerId,
    Priority,
    Result,
    Spending,
)

Pair = tuple[int, int]


class Sign(IntFlag):
    """What shows on an enemy."""

    HIDDEN = 1
    PHASED = 2
    SLOWED = 4
    STUNNED = 8
    ROOTED = 16
    FROZEN = 32
    BURNING = 64
    POISONED = 128
    CURSED = 256
    EXPOSED = 512
    GILDED = 1024
    STATUE = 2048
    ENRAGED = 4096
    STAGGERED = 8192
    BLOCKED = 16384
    HUNTED = 32768
    SHELLED = 65536


class Offer(TypedDict):
    cost: int
    denial: Denial | None
    """Never for want of gold, which the page sees for itself."""


class RunView(TypedDict):
    map: str
    difficulty: DifficultyId
    mode: Mode
    sandbox: bool
    goal: int
    """The wave that wins."""
    wave: int
    """The last that was called."""
    cleared: int
    lives: int
    starting_lives: int
    shield: int
    """Lives that Paladins will still save in this wave."""
    mutators: list[str]
    """Of the wave that was called last, until it is cleared."""
    template: str | None
    result: Result
    endless: bool
    revivable: bool
    """It is lost, and a Life Token would let it go on."""
    falls: int
    """Of a siege's table, as is the next."""
    score: int


class NextWave(TypedDict):
    number: int
    groups: list[tuple[str, int]]
    """Each enemy, and how many."""
    mutators: list[str]
    template: str | None
    camouflaged: bool
    flying: bool
    boss: bool


class CallView(TypedDict):
    denial: Denial | None
    """Why the next wave cannot be called now."""
    bonus: list[int] | None
    """Each player's gold for calling it, if that is early."""


class AttackView(TypedDict):
    look: str
    melee: bool
    type: DamageType
    damage: float
    """With every book and aura, as are the next two."""
    per_second: float
    range: int
    splash: int
    flight: int
    """Ticks from a shot to its hit."""
    sees: bool


class TowerView(TypedDict):
    kind: str
    player: int
    at: Pair
    """A cell."""
    tiers: list[int]
    books: dict[BookId, int]
    priority: Priority
    attack: AttackView
    blessed: bool
    silenced: bool
    eye: int
    """The radius of its Soul Eye, or 0."""
    upgrades: list[Offer | None]
    """None where a path is complete."""
    next_ranges: list[int]
    """Its range with the next tier of each path."""
    book_offers: dict[BookId, Offer]
    refund: int
    move_cost: int


class HeroView(TypedDict):
    kind: str
    player: int
    """Who steers it now."""
    level: int
    points: int
    talents: list[int]
    lessons: list[Offer | None]
    """The next node of each branch, priced in points."""
    priority: Priority
    attack: AttackView
    speed: int
    """Pixels a second."""
    ability_radius: int
    ability_ticks: int
    """Its whole cooldown."""
    ready_at: int
    """A tick."""


class MinionView(TypedDict):
    kind: str
    master: int
    attack: AttackView


class Ware(TypedDict):
    cost: int
    count: int
    range: int
    denial: Denial | None


class PlayerView(TypedDict):
    hero: int
    """The id of its unit."""
    shop: dict[str, Ware]
    """In the loadout's order."""
    bag: dict[PowerId, int]
    present: bool
    ready: bool


class GroundView(TypedDict):
    name: str
    """Of a zone or trap in the content, a power, or `chest`."""
    at: Pair
    """In pixels."""
    radius: int
    charges: int | None
    """Of a trap."""


class PlayerReport(TypedDict):
    hero: str
    level: int
    damage: dict[str, int]
    """By class or hero, or `powers`."""
    kills: dict[str, int]
    built: int
    abilities: int
    starting_gold: int
    earned: dict[Earning, int]
    spent: dict[Spending, int]


class Report(TypedDict):
    seconds: int
    medal: Medal | None
    players: list[PlayerReport]
    mvp: int
    """The player who did most damage."""
    leaks_by_wave: dict[str, int]
    leaks_by_enemy: dict[str, int]


class Scene(TypedDict, total=False):
    """What changes seldom. In each map by id, only changed entries are sent, and null deletes."""

    run: RunView
    next: NextWave | None
    call: CallView
    players: dict[str, PlayerView | None]
    towers: dict[str, TowerView | None]
    """Those that are new or gone."""
    tower_changes: dict[str, dict[str, Any]]
    """Of the others, the fields that have changed."""
    heroes: dict[str, HeroView | None]
    minions: dict[str, MinionView | None]
    ground: dict[str, GroundView | None]
    report: Report | None
    """While the result is not `playing`."""


class Frame(TypedDict):
    """The state at `tick`, as changes to the frame before. A whole one starts from nothing."""

    tick: int
    scene: NotRequired[Scene]
    gold: NotRequired[list[int]]
    """Each player's."""
    experience: NotRequired[list[int]]
    """Each hero's way to the next level, in percent."""
    born: NotRequired[list[int]]
    """Fives: id, place in the catalogue's enemies, place in the map's roads, full health, 1 if elite."""
    march: NotRequired[list[int]]
    """Threes: id, pixels left to the road's end, and tenths of a pixel a second from now on."""
    health: NotRequired[list[int]]
    """Twos: id, health."""
    signs: NotRequired[list[int]]
    """Twos: id, a sum of `Sign`s."""
    stagger: NotRequired[list[int]]
    """Twos: a boss's id, its bar in percent."""
    died: NotRequired[list[int]]
    """Twos: id, bounty. In a siege it is each guest's share."""
    slayers: NotRequired[list[int]]
    """Twos, in an arena: the id of one that died, and the seat that has its bounty."""
    leaked: NotRequired[list[int]]
    """Twos: id, lives lost."""
    walkers: NotRequired[list[int]]
    """Threes: a hero's or minion's id, x, y."""
    shots: NotRequired[list[int]]
    """Twos: a unit's id, its target's. The unit's is negative for a critical or empowered blow."""
    arcs: NotRequired[list[int]]
    """Threes: a unit's id, the enemy that its attack leaves, the enemy that it jumps to."""
    meters: NotRequired[dict[str, dict[str, Pair]]]
    """By unit, then by an effect's name or else its kind, such as `focus`: where it stands, and its most."""
    cues: NotRequired[list[tuple[str, int, int, int, int]]]
    """A name, x, y, a radius or an amount, and the id of the unit or enemy that caused it or 0.

    The name is that of a skill, burst, `every`, `chance` or trap in the content, a kind of enemy trait, a
    power, or: `gold`, `lives` and `wave_cleared` (amounts), `level_up`, `chest`, `staggered`, `execute`,
    `banish`, `finish`, `contagion`, `gold_chain`, `raise`, `revive`, `shield`, `fallen`. `struck` follows a
    skill once for each of its first few victims, with that enemy's id as the amount.
    """
