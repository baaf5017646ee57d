from collections.abc import Iterator
from contextlib import contextmanager

import nats.errors

from vampir_common.adapters.cluster.cancelling import heeding_cancellation
from vampir_common.errors import Unavailable


@contextmanager
def or_unavailable() -> Iterator[None]:
    try:
        with heeding_cancellation():
            yield
    except (nats.errors.Error, TimeoutError) as error:
        raise Unavailable(f"NATS: {error!r}") from error
