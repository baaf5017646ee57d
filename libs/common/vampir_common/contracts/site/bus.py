"""How a gateway asks the community service. Each kind of request is a subclass of `Request`."""

from typing import Generic, TypeVar

from vampir_common.contracts.base import Frozen
from vampir_common.contracts.refusals import Refusal

COMMUNITY_SUBJECT = "ask.community"

Reply = TypeVar("Reply")


class Request(Frozen, Generic[Reply]):
    """`class ListTopics(Request[TopicList])` is answered with a `TopicList`, and travels under its name.

    The gateway has checked who asks. After `Unavailable` a page asks again, so each must bear repeating.
    """

    @classmethod
    def answer_type(cls) -> "type[Answer[Reply]]":
        (reply,) = next(
            arguments
            for base in cls.__mro__
            if (arguments := getattr(base, "__pydantic_generic_metadata__", {}).get("args"))
        )
        return Answer[reply]  # type: ignore[valid-type]


class Answer(Frozen, Generic[Reply]):
    reply: Reply | None = None
    refusal: Refusal | None = None
