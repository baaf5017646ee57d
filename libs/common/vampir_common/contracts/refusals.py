from enum import StrEnum


class Refusal(StrEnum):
    """Why something was not done. Each device words these in its own language."""

    # Any request
    MALFORMED = "malformed"
    TOO_LARGE = "too_large"
    TOO_FAST = "too_fast"
    FOREIGN_ORIGIN = "foreign_origin"
    NO_HELLO = "no_hello"
    NO_SUCH_ROOM = "no_such_room"
    NOT_ALLOWED = "not_allowed"
    SUPERSEDED = "superseded"
    UNAVAILABLE = "unavailable"

    # Accounts
    SIGNED_OUT = "signed_out"
    WRONG_PASSWORD = "wrong_password"
    WEAK_PASSWORD = "weak_password"
    BAD_INVITATION = "bad_invitation"
    TOO_MANY_TRIES = "too_many_tries"

    # Names and the door
    NAME_BLANK = "name_blank"
    NAME_INVISIBLE = "name_invisible"
    NAME_TOO_LONG = "name_too_long"
    NAME_TAKEN = "name_taken"
    ROOM_LOCKED = "room_locked"
    ROOM_FULL = "room_full"
    KICKED = "kicked"
    NO_SUCH_MEMBER = "no_such_member"
    NO_SUCH_SEAT = "no_such_seat"
    CAPACITY_TOO_LOW = "capacity_too_low"

    # Groups
    NO_GROUPS = "no_groups"
    TOO_MANY_GROUPS = "too_many_groups"
    GROUP_NAME_TAKEN = "group_name_taken"
    EMPTY_GROUP = "empty_group"

    # Time
    WRONG_PHASE = "wrong_phase"
    TOO_LATE = "too_late"
    PAUSED = "paused"
    NO_FINISHED_GAME = "no_finished_game"

    # Setting up a game
    TOO_FEW_SEATS = "too_few_seats"
    DECK_MISMATCH = "deck_mismatch"
    NO_VAMPIRE = "no_vampire"
    TOO_MANY_VAMPIRES = "too_many_vampires"
    MEDIUM_NEEDS_SECRETS = "medium_needs_secrets"
    ROLES_NOT_DEALT = "roles_not_dealt"
    ROLE_USED_UP = "role_used_up"

    # Playing
    NOT_PLAYING = "not_playing"
    NOT_ALIVE = "not_alive"
    NO_ACTION = "no_action"
    BAD_TARGET = "bad_target"
    ACCUSED_CANNOT_VOTE = "accused_cannot_vote"
    CANNOT_REVEAL = "cannot_reveal"
    RESULT_SHOWN = "result_shown"
