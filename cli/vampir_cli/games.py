"""The only list of games."""

from functools import cache
from typing import TYPE_CHECKING

from vampir_common.games.manifest import Manifest
from vampir_quiz.manifest import QuizManifest
from vampir_werewolf.manifest import WerewolfManifest

if TYPE_CHECKING:
    from vampir_common.games.registry import Registry

MANIFESTS: list[Manifest] = [
    WerewolfManifest(),
    QuizManifest(),
]


@cache
def registry() -> "Registry":
    from vampir_common.games.registry import Registry  # It brings pydantic, which `--help` can do without.

    return Registry(MANIFESTS)
