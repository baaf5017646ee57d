"""Which classes and heroes each tier of a public site may play. It needs none of the content."""

from collections.abc import Iterable

from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.site.terms import Tier, reaches
from vampir_common.errors import Refuse

_ADDED: dict[Tier, tuple[str, ...]] = {
    "guest": ("fighter", "wizard", "ranger", "cleric", "rogue", "bard", "knight", "plague_doctor"),
    "member": ("artificer", "barbarian", "necromancer", "shadow_archer", "chronomancer"),
    "master": ("paladin", "warlock", "druid", "monk", "sorcerer", "storm_seer", "red_chief"),
    "king": ("midas",),
}
NEEDS = {one: tier for tier, ids in _ADDED.items() for one in ids}


def locked(tier: Tier | None) -> dict[str, Tier]:
    """With the tier that each needs. No tier stands for a private server."""
    return {one: needed for one, needed in NEEDS.items() if tier and not reaches(tier, needed)}


def check_loadout(tier: Tier | None, hero: str, classes: Iterable[str]) -> None:
    """Give it `await visitor.tier()`."""
    if not locked(tier).keys().isdisjoint([hero, *classes]):
        raise Refuse(Refusal.TIER_TOO_LOW)
