"""The words that content, orders, frames and saves share."""

from typing import Annotated, Literal

from pydantic import Field

CELL = 48
"""Pixels. Every distance is in the map's pixels."""
TICK = 100
"""Milliseconds."""
LOADOUT = 6
MOST_OF_A_CLASS = 3
MOST_BOOKS = 3
BOOK_COST = 1000
COPY_SURCHARGE = 25
REFUND = 70
MOVE_COST = 20
NODE_COSTS = (1, 1, 2, 3)
TOP_LEVEL = 10
WRITTEN_WAVES = 30
BOSS_EVERY = 5
"""Such a wave is never called early, so the field is clear, and a checkpoint exact, at least that often."""
MOST_GUESTS = 40
"""At a siege's table."""
TOKEN_LIVES, TOKEN_GOLD = 10, 3000
LAST_WAVE = 500
"""Of endless play. No defence comes near it."""

Coordinate = Annotated[int, Field(ge=-10_000, le=10_000)]
Cell = tuple[Coordinate, Coordinate]
Point = tuple[Coordinate, Coordinate]

DamageType = Literal["physical", "magic", "pure"]
Rank = Literal["normal", "elite", "mini_boss", "boss"]
Priority = Literal["first", "last", "strongest", "nearest"]
BookId = Literal["strength", "agility", "intelligence"]
DifficultyId = Literal["easy", "normal", "hard", "nightmare"]
PowerId = Literal[
    "gold_rain", "time_stop", "heroic_call", "healing_potion", "spike_trap", "glue_trap", "meteor"
]
PerkId = Literal["gold", "cost", "refund", "damage", "rate", "lives", "chests"]
Mode = Literal["solo", "arena", "siege"]
Result = Literal["playing", "won", "lost"]
Medal = Literal["bronze", "silver", "gold"]
Earning = Literal["bounties", "waves", "income", "early_calls", "skills", "powers", "sales", "life_tokens"]
Spending = Literal["building", "upgrades", "moves", "books"]

Denial = Literal[
    "run_over",
    "not_enough_gold",
    "not_in_loadout",
    "class_full",
    "cannot_build_there",
    "cell_taken",
    "no_tower_there",
    "not_your_tower",
    "path_complete",
    "two_paths_only",
    "one_deep_path",
    "tier_taken",
    "form_barred",
    "books_full",
    "no_cooldown",
    "cannot_walk_there",
    "branch_complete",
    "not_enough_points",
    "ability_not_ready",
    "no_target",
    "no_such_power",
    "not_on_road",
    "wave_still_coming",
    "field_not_clear",
    "wave_already_called",
    "not_won",
    "not_lost",
    "not_your_island",
    "not_your_turn",
    "hall_decides",
    "no_such_seat",
]
"""Why the rules refuse an order."""
