"""What a page is shown of a lobby. No player's id leaves the server."""

from vampir_defence.contracts.lobbies import Lobby, LobbyView, MatchView, SeatView
from vampir_defence.rules import lobby as rules


def view_of(lobby: Lobby, player: str | None, invitation: str = "") -> LobbyView:
    own, match = rules.seat_of(lobby, player), lobby.match
    return LobbyView(
        code=lobby.code,
        invitation=invitation,
        revision=lobby.revision,
        difficulty=lobby.difficulty,
        seats=[SeatView.model_validate(seat, from_attributes=True) for seat in lobby.seats],
        you=own.id if own else None,
        removed=player in lobby.removed,
        may_start=rules.may_start(lobby),
        playing=rules.playing(lobby),
        match=MatchView(run=match.run, names=match.names) if match and player in match.players else None,
    )
