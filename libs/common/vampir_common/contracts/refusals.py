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
    ACCOUNT_DISABLED = "account_disabled"
    NO_SUCH_ACCOUNT = "no_such_account"
    FOUNDER_STAYS = "founder_stays"
    ADMINS_ONLY = "admins_only"
    HOSTS_ONLY = "hosts_only"

    # The site
    SITE_PRIVATE = "site_private"
    TIER_TOO_LOW = "tier_too_low"
    TIER_HELD = "tier_held"
    STILL_PENDING = "still_pending"
    ALREADY_RESOLVED = "already_resolved"
    NO_SUCH_APPLICATION = "no_such_application"
    NO_PRODUCT = "no_product"
    ORDER_USED = "order_used"
    ALREADY_SUPPORTER = "already_supporter"
    NO_SUCH_POST = "no_such_post"
    TOPIC_LOCKED = "topic_locked"
    MUTED = "muted"
    TOO_MANY_POSTS = "too_many_posts"
    BAD_PICTURE = "bad_picture"
    OWNS_ROOMS = "owns_rooms"
    NO_SUCH_REPLAY = "no_such_replay"
    NO_TOKENS = "no_tokens"
    NOT_REVIVABLE = "not_revivable"

    # Pictures and sounds
    TOO_MANY_PIXELS = "too_many_pixels"
    BAD_SOUND = "bad_sound"
    START_PAST_END = "start_past_end"
    TOO_MANY_UPLOADS = "too_many_uploads"
    MEDIA_FULL = "media_full"
    NO_SUCH_MEDIA = "no_such_media"
    BAD_ARCHIVE = "bad_archive"

    # A room's crew
    NOT_IN_CREW = "not_in_crew"
    CREW_FULL = "crew_full"
    OWNER_ONLY = "owner_only"
    OWNER_NOT_AWAY = "owner_not_away"
    HOST_IS_PLAYING = "host_is_playing"

    # Names and joining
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
    ROOM_DORMANT = "room_dormant"
    CHECK_FAILED = "check_failed"
    BAD_RESCUE = "bad_rescue"
    PHONE_REPLACED = "phone_replaced"

    # Groups
    NO_GROUPS = "no_groups"
    TOO_MANY_GROUPS = "too_many_groups"
    GROUP_NAME_TAKEN = "group_name_taken"
    EMPTY_GROUP = "empty_group"
    GROUP_FULL = "group_full"
    GROUPS_BY_HOST = "groups_by_host"
    GROUPS_SETTLED = "groups_settled"

    # Time
    WRONG_PHASE = "wrong_phase"
    TOO_LATE = "too_late"
    PAUSED = "paused"
    NO_FINISHED_GAME = "no_finished_game"
    TOO_MANY_BONUSES = "too_many_bonuses"

    # Setting up a game
    NO_SUCH_GAME = "no_such_game"
    TOO_FEW_SEATS = "too_few_seats"
    TOO_MANY_SEATS = "too_many_seats"
    NO_PLAYERS = "no_players"
    NOBODY_SEATED = "nobody_seated"
    NO_QUESTIONS = "no_questions"
    NO_SUCH_SET = "no_such_set"
    TOO_MANY_SETS = "too_many_sets"
    SET_CHANGED = "set_changed"
    PICKS_GONE = "picks_gone"
    DECK_MISMATCH = "deck_mismatch"
    NO_VAMPIRE = "no_vampire"
    TOO_MANY_VAMPIRES = "too_many_vampires"
    MEDIUM_NEEDS_SECRETS = "medium_needs_secrets"
    ROLES_NOT_DEALT = "roles_not_dealt"
    ROLE_USED_UP = "role_used_up"

    # Shows
    NO_SUCH_SHOW = "no_such_show"
    SHOW_CHANGED = "show_changed"
    TOO_MANY_SHOWS = "too_many_shows"
    SHOW_UNREADY = "show_unready"
    SHOW_TOO_LARGE = "show_too_large"
    GAME_IN_PLAY = "game_in_play"

    # Playing
    NOT_PLAYING = "not_playing"
    NOT_ALIVE = "not_alive"
    NO_ACTION = "no_action"
    BAD_TARGET = "bad_target"
    ACCUSED_CANNOT_VOTE = "accused_cannot_vote"
    CANNOT_REVEAL = "cannot_reveal"
    RESULT_SHOWN = "result_shown"
    ALREADY_ANSWERED = "already_answered"
    KNOCKED_OUT = "knocked_out"

    # An arena's lobby
    NO_SUCH_LOBBY = "no_such_lobby"
    NOT_IN_LOBBY = "not_in_lobby"
    REMOVED_FROM_LOBBY = "removed_from_lobby"
    FOUNDER_ONLY = "founder_only"
    LOBBY_FULL = "lobby_full"
    LOBBY_PLAYING = "lobby_playing"
    NOT_ALL_READY = "not_all_ready"
    TOO_MANY_LOBBIES = "too_many_lobbies"

    # Runs
    NO_SUCH_RUN = "no_such_run"
    RUN_FAILED = "run_failed"
    ARENA_FULL = "arena_full"
    TOO_MANY_RUNS = "too_many_runs"
    TOO_MANY_STARTS = "too_many_starts"
    BAD_DEVICE_LINK = "bad_device_link"
    MAP_LOCKED = "map_locked"
    PERKS_NOT_EARNED = "perks_not_earned"
