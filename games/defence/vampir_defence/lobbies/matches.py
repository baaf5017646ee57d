"""A lobby's run. This is the part that needs the content."""

import secrets

from vampir_common.contracts.refusals import Refusal
from vampir_common.errors import Refuse
from vampir_defence import content
from vampir_defence.contracts.lobbies import ChooseTeam, JoinLobby, Lobby
from vampir_defence.contracts.players import Progress
from vampir_defence.contracts.saves import Loadout, Setup
from vampir_defence.rules import saving


def check_team(team: JoinLobby | ChooseTeam) -> None:
    if saving.loadout_fault(content.load(), Loadout(hero=team.hero, classes=team.classes)):
        raise Refuse(Refusal.MALFORMED)


def first_save(lobby: Lobby, progress: list[str | None]) -> str:
    """`progress` is each seat's, as it is stored."""
    loaded = content.load()
    setup = Setup(
        seed=secrets.randbits(63),
        map=next(one.id for one in loaded.maps if one.players == len(lobby.seats)),
        difficulty=lobby.difficulty,
        loadouts=[
            Loadout(hero=seat.hero, classes=seat.classes, perks=Progress.read(reached).perks)
            for seat, reached in zip(lobby.seats, progress, strict=True)
        ],
        mode="arena",
    )
    if saving.setup_fault(loaded, setup):  # A later release has dropped someone's hero or class.
        raise Refuse(Refusal.MALFORMED)
    return saving.first_save(loaded, setup).model_dump_json()
