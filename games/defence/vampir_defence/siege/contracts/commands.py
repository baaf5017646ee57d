from typing import Literal

from vampir_common.contracts.base import HostCommand
from vampir_defence.siege.contracts.terms import SiegeRules


class ConfigureSiege(HostCommand):
    """In the lobby."""

    type: Literal["configure_siege"] = "configure_siege"
    rules: SiegeRules


class NextWave(HostCommand):
    """Ends the primer or this wave's time now. After the last wave, that ends the siege."""

    type: Literal["next_wave"] = "next_wave"


SiegeCommand = ConfigureSiege | NextWave
