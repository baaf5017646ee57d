from typing import Annotated

from pydantic import Field

from vampir_defence.rules.effects import (
    bonuses,
    gold,
    harms,
    honing,
    rhythms,
    shapes,
    skills,
    stats,
    summons,
    support,
)
from vampir_defence.rules.effects.riders import Rider

AnyEffect = Annotated[
    Rider
    | stats.Raise
    | stats.Pierce
    | stats.Sight
    | stats.Form
    | stats.Targets
    | shapes.Splash
    | shapes.NoSplash
    | shapes.Chain
    | shapes.Line
    | shapes.Static
    | bonuses.Bane
    | bonuses.Distance
    | bonuses.LastLight
    | bonuses.Comrades
    | bonuses.Vengeance
    | bonuses.LastStand
    | bonuses.ShieldFury
    | bonuses.Souls
    | bonuses.Patience
    | harms.Contagion
    | gold.Purse
    | gold.Loot
    | gold.GoldChain
    | gold.Income
    | gold.Encore
    | gold.Interest
    | support.Bless
    | support.GrantSight
    | support.SoulEye
    | support.Muse
    | support.LeakShield
    | support.Mend
    | support.Revive
    | rhythms.Crit
    | rhythms.Sometimes
    | rhythms.Gamble
    | rhythms.Every
    | rhythms.Charge
    | rhythms.Magazine
    | rhythms.Focus
    | rhythms.Rage
    | rhythms.Momentum
    | skills.Skill
    | skills.Aura
    | skills.Trap
    | honing.Hone
    | honing.Widen
    | honing.Quicken
    | honing.Echo
    | summons.Summon
    | summons.RaiseDead,
    Field(discriminator="kind"),
]
