"""Takes one request to any copy of the community service."""

from typing import cast

from vampir_common.contracts.site.bus import COMMUNITY_SUBJECT, Reply, Request
from vampir_common.errors import Refuse
from vampir_common.ports.broker import Broker


async def ask_community(broker: Broker, request: Request[Reply]) -> Reply:
    """Raises the service's `Refuse`. After `Unavailable` the request may or may not have been done."""
    payload = f"{type(request).__name__} {request.model_dump_json()}".encode()
    answer = request.answer_type().model_validate_json(await broker.request(COMMUNITY_SUBJECT, payload))
    if answer.refusal:
        raise Refuse(answer.refusal)
    return cast(Reply, answer.reply)
