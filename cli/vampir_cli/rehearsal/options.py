"""The options of `vampir rehearse` that come from the games' manifests."""

import inspect
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Option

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
    options: list[tuple[str, object, object]] = []
    for game in MANIFESTS:
        options += [(name, _one_of(choices), choices[0]) for name, choices in game.rehearsal_options.items()]
        for name, help in game.rehearsal_flags.items():
            options.append((name, Annotated[bool, Option(f"--{name}", help=help)], False))
        if game.rehearsal_shorthand:
            options.append(
                (game.id, Annotated[int | None, Option(min=1, help=game.rehearsal_shorthand)], None)
            )
    added = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation)
        for name, annotation, default in options
    ]
    command.__signature__ = inspect.Signature([*own, *added])  # type: ignore[attr-defined]
    return command
