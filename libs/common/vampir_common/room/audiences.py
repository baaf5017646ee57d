"""The audiences that any game can address, and which of them a viewer is in."""

from vampir_common.contracts.base import MemberId, SeatId
from vampir_common.contracts.room import senders
from vampir_common.contracts.room.senders import Sender
from vampir_common.room import groups
from vampir_common.room.game import Game
from vampir_common.room.people import Member
from vampir_common.room.state import Room
from vampir_common.room.talk import access

EVERYONE = "everyone"
STAGE = "stage"
"""The TV, and every desk too. Anyone with the code can be the stage."""
SCREENS = "screens"
"""The stage without the phones that stand in for a TV: for what changes with every tap of a full hall."""
FLOOR = "floor"
"""Every desk, a floor helper's too."""
DESK = "desk"
"""The owner and the co-hosts. They may be playing, so it must give no player an edge."""
MODERATOR = "moderator"
"""The desk, unless the host plays. It may know everything."""
GATEWAYS = "gateways"
"""What they need to serve a room's media. No page is in it."""
CHOOSING_A_GROUP = "choosing"
REPLACED = "replaced"


def of_member(member: MemberId) -> str:
    return f"member:{member}"


def of_seat(seat: SeatId) -> str:
    """Those who play it. After a game, those who did at its end, wherever they sit now."""
    return f"seat:{seat}"


def of_group(group: SeatId) -> str:
    return f"group:{group}"


def of_host(host: Sender) -> str:
    return f"post:{host}"


def of_claim(phone: Sender) -> str:
    return f"claim:{phone}"


def of_viewer(room: Room, game: Game, viewer: Sender) -> list[str]:
    """None at all for a host who has no business here."""
    if member := room.member_behind(viewer):
        return _of_a_member(room, game, member)
    if viewer == senders.STAGE:
        return _overhearing(room, game, [EVERYONE, STAGE, SCREENS, access.REACTIONS])
    if viewer == senders.GATEWAY:
        return [EVERYONE, GATEWAYS]
    if senders.is_player(viewer):
        if claim := room.claim_by(viewer):
            return [EVERYONE, of_claim(claim.phone)]
        return [EVERYONE, REPLACED] if viewer in room.replaced_phones else [EVERYONE]
    if viewer not in room.hosts.crew:
        return []
    desk = [EVERYONE, STAGE, SCREENS, FLOOR, of_host(viewer)]
    if room.hosts.runs(viewer):
        desk += [DESK] if room.settings.host_plays else [DESK, MODERATOR]
    return _overhearing(room, game, desk)


def _overhearing(room: Room, game: Game, audiences: list[str]) -> list[str]:
    return audiences + access.overheard_by(room, game, audiences)


def _of_a_member(room: Room, game: Game, member: Member) -> list[str]:
    audiences = [EVERYONE, of_member(member.id)]
    if member.kicked:
        return audiences
    if room.settings.board_on_phones:
        audiences.append(STAGE)
    if groups.may_choose(room, game, member):
        audiences.append(CHOOSING_A_GROUP)
    if member.seat in room.groups:
        audiences.append(of_group(member.seat))
    if seat := game.seat_of(member) or (member.finished_in if room.status == "over" else member.seat):
        audiences += [of_seat(seat), *game.audiences(seat)]
    return [*audiences, *access.members_audiences(room, game, member)]
