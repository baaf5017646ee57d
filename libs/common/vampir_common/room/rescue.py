"""Moves a member to another phone, by a desk's code or on its claim. The old phone's key ends there."""

import hashlib

from vampir_common import names
from vampir_common.contracts.base import MemberId, Millis
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import commands, events, senders
from vampir_common.contracts.room.senders import Sender
from vampir_common.room import groups
from vampir_common.room.game import Decision, Events, Game, Moment, secrets_are_out
from vampir_common.room.state import Room

OFFER_LIFE: Millis = 600_000
CLAIM_HELD: Millis = 30_000
"""So long, no other phone can take a claim's place: anyone can invent a phone, and each claim is stored."""
MOST_FRESH_CLAIMS = 20


def decide(
    room: Room, game: Game, sender: Sender, command: commands.RescueCommand, moment: Moment
) -> Decision:
    match command:
        case commands.OfferRescue(member=member):
            offered = events.RescueOffered(
                member=member, by=sender, digest=_digest(command.secret), expires=moment.now + OFFER_LIFE
            )
            return groups.stranger_among(room, [member]) or _bars(room, game, sender, member) or [offered]
        case commands.Rescue():
            return _take_up_offer(room, game, sender, command.secret, moment)
        case commands.Claim():
            return _claim(room, sender, command.name, moment)
        case commands.AnswerClaim():
            return _answer_claim(room, game, sender, command, moment)
        case commands.TakeOwnSeat():
            return _take_own_seat(room, game, sender, senders.player_with(command.token), moment.wall)


def _take_up_offer(room: Room, game: Game, phone: Sender, secret: str, moment: Moment) -> Decision:
    digest = _digest(secret)
    offer = next((offer for offer in room.rescues.values() if offer.digest == digest), None)
    if offer is None or moment.now > offer.expires or room.members[offer.member].kicked:
        return Refusal.BAD_RESCUE
    if offer.by not in room.hosts.crew or _bars(room, game, offer.by, offer.member):
        return Refusal.BAD_RESCUE
    return (
        _replace(offer.member, phone, offer.by, moment.wall) if _is_new(room, phone) else Refusal.NOT_ALLOWED
    )


def _claim(room: Room, phone: Sender, name: str, moment: Moment) -> Decision:
    if not _is_new(room, phone):
        return Refusal.NOT_ALLOWED
    member = room.present.get(names.identity(name))
    if member is None:
        return Refusal.NO_SUCH_MEMBER
    earlier = room.claims.get(member.id)
    if earlier and earlier.phone == phone:
        return []
    fresh = [claim for claim in room.claims.values() if moment.now - claim.at < CLAIM_HELD]
    if len(fresh) >= MOST_FRESH_CLAIMS or earlier in fresh or room.claim_by(phone) in fresh:
        return Refusal.TOO_MANY_TRIES
    code = f"{moment.chance.getrandbits(32) % 10_000:04}"
    return [events.PlaceClaimed(member=member.id, phone=phone, code=code, at=moment.now)]


def _answer_claim(
    room: Room, game: Game, host: Sender, answer: commands.AnswerClaim, moment: Moment
) -> Decision:
    claim = room.claims.get(answer.member)
    if claim is None or claim.code != answer.code:
        return Refusal.BAD_RESCUE
    if not answer.granted:
        return [events.ClaimDeclined(member=claim.member)]
    return _bars(room, game, host, claim.member) or _replace(claim.member, claim.phone, host, moment.wall)


def _take_own_seat(room: Room, game: Game, host: Sender, phone: Sender, wall: Millis) -> Decision:
    own = room.hosts.crew[host].member
    if member := room.phones.get(phone):
        if member.id == own:
            return []
        seated = events.HostSeated(host=host, member=member.id)
        return Refusal.HOST_IS_PLAYING if secrets_are_out(room, game) else [seated]
    if own is None or room.members[own].kicked:
        return Refusal.NO_SUCH_MEMBER
    if not _is_new(room, phone):
        return Refusal.PHONE_REPLACED
    return [*_replace(own, phone, host, wall), events.HostSeated(host=host, member=own)]


def _replace(member: MemberId, phone: Sender, by: Sender, wall: Millis) -> Events:
    return [
        events.PhoneReplaced(member=member, phone=phone),
        events.Audited(act="rescue", by=by, members=[member], at=wall),
    ]


def _is_new(room: Room, phone: Sender) -> bool:
    return senders.is_player(phone) and phone not in room.phones and phone not in room.replaced_phones


def _bars(room: Room, game: Game, host: Sender, member: MemberId) -> Refusal | None:
    """Whoever replaces a phone could hold the new one, and so read the seat's secrets."""
    if not secrets_are_out(room, game) or room.hosts.crew[host].member == member:
        return None
    if room.hosts.runs(host):
        return Refusal.HOST_IS_PLAYING if room.settings.host_plays else None
    # A guest with no phone has no old one to tell them of it.
    return Refusal.NOT_ALLOWED if room.members[member].phoneless else None


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
