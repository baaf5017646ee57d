"""The only list of games."""

from functools import cache
from typing import TYPE_CHECKING

from vampir_common.games.manifest import ArenaManifest, Manifest
from vampir_defence.manifest import DefenceManifest
from vampir_defence.siege.manifest import SiegeManifest
from vampir_quiz.manifest import QuizManifest
from vampir_werewolf.manifest import WerewolfManifest
from vampir_werewolf.villages.manifest import VillagesManifest

if TYPE_CHECKING:
    from vampir_common.games.registry import Registry

MANIFESTS: list[Manifest] = [
    WerewolfManifest(),
    VillagesManifest(),
    QuizManifest(),
    SiegeManifest(),
]
ARENA_MANIFESTS: list[ArenaManifest] = [DefenceManifest()]


@cache
def registry() -> "Registry":
    from vampir_common.games.registry import Registry  # It brings pydantic, which `--help` can do without.

    return Registry([*MANIFESTS, *ARENA_MANIFESTS])
