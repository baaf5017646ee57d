"""The options of `vampir rehearse` that come from the games' manifests."""

import inspect
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Literal

from vampir_cli.games import MANIFESTS


def _one_of(choices: Iterable[str]) -> Any:
    return Literal[tuple(choices)]


if TYPE_CHECKING:
    GameChoice = str
else:
    GameChoice = _one_of(manifest.id for manifest in MANIFESTS)


def with_game_options(command: Callable[..., None]) -> Callable[..., None]:
    """Shows Typer each game's options in place of the command's `**options`."""
    *own, _ = inspect.signature(command).parameters.values()
    added = [
        inspect.Parameter(
            name, inspect.Parameter.KEYWORD_ONLY, default=choices[0], annotation=_one_of(choices)
        )
        for manifest in MANIFESTS
        for name, choices in manifest.rehearsal_options.items()
    ]
    command.__signature__ = inspect.Signature([*own, *added])  # type: ignore[attr-defined]
    return command
