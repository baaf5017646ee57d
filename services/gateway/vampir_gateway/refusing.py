"""Refusals, as HTTP."""

from fastapi.responses import JSONResponse

from vampir_common.contracts.refusals import Refusal
from vampir_common.errors import Refuse as Refuse

_STATUS = {
    Refusal.SIGNED_OUT: 401,
    Refusal.SITE_PRIVATE: 404,
    Refusal.TIER_TOO_LOW: 403,
    Refusal.TIER_HELD: 409,
    Refusal.STILL_PENDING: 409,
    Refusal.ALREADY_RESOLVED: 409,
    Refusal.NO_SUCH_APPLICATION: 404,
    Refusal.NO_PRODUCT: 404,
    Refusal.ORDER_USED: 409,
    Refusal.ALREADY_SUPPORTER: 409,
    Refusal.NO_SUCH_POST: 404,
    Refusal.TOPIC_LOCKED: 409,
    Refusal.MUTED: 403,
    Refusal.TOO_MANY_POSTS: 429,
    Refusal.OWNS_ROOMS: 409,
    Refusal.NO_SUCH_REPLAY: 404,
    Refusal.NO_SUCH_MEDIA: 404,
    Refusal.MEDIA_FULL: 409,
    Refusal.TOO_MANY_UPLOADS: 429,
    Refusal.NO_TOKENS: 409,
    Refusal.NOT_REVIVABLE: 409,
    Refusal.WRONG_PASSWORD: 401,
    Refusal.BAD_INVITATION: 403,
    Refusal.FOREIGN_ORIGIN: 403,
    Refusal.NOT_ALLOWED: 403,
    Refusal.ACCOUNT_DISABLED: 403,
    Refusal.ADMINS_ONLY: 403,
    Refusal.HOSTS_ONLY: 403,
    Refusal.OWNER_ONLY: 403,
    Refusal.FOUNDER_STAYS: 403,
    Refusal.BAD_DEVICE_LINK: 403,
    Refusal.MAP_LOCKED: 403,
    Refusal.NO_SUCH_LOBBY: 404,
    Refusal.NOT_IN_LOBBY: 403,
    Refusal.REMOVED_FROM_LOBBY: 403,
    Refusal.FOUNDER_ONLY: 403,
    Refusal.LOBBY_FULL: 409,
    Refusal.LOBBY_PLAYING: 409,
    Refusal.NOT_ALL_READY: 409,
    Refusal.TOO_MANY_LOBBIES: 429,
    Refusal.NO_SUCH_ACCOUNT: 404,
    Refusal.NO_SUCH_SET: 404,
    Refusal.NO_SUCH_ROOM: 404,
    Refusal.SET_CHANGED: 409,
    Refusal.NO_SUCH_SHOW: 404,
    Refusal.SHOW_CHANGED: 409,
    Refusal.GAME_IN_PLAY: 409,
    Refusal.NO_FINISHED_GAME: 404,
    Refusal.NAME_TAKEN: 409,
    Refusal.TOO_LARGE: 413,
    Refusal.TOO_MANY_TRIES: 429,
    Refusal.TOO_MANY_STARTS: 429,
    Refusal.UNAVAILABLE: 503,
}


def response(refusal: Refusal) -> JSONResponse:
    return JSONResponse({"refusal": refusal}, _STATUS.get(refusal, 422))
