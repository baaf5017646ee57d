from vampir_common.contracts.refusals import Refusal


class Refuse(Exception):
    def __init__(self, refusal: Refusal) -> None:
        self.refusal = refusal


class Unavailable(Exception):
    """The other side did not answer in time. A write may or may not have happened."""


class Fenced(Exception):
    """Someone else has appended to the room's journal. Nothing was stored."""
