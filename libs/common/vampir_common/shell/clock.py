import time

from vampir_common.contracts.base import Millis


def now() -> Millis:
    return time.time_ns() // 1_000_000
