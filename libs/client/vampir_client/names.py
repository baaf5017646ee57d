from collections.abc import Iterator
from itertools import count

_FIRST_NAMES = "Ayşe Mehmet Gül Can Deniz Ece İsmail Fatma Ali Zeynep Ömer Şule Kaan Nur Çağla Barış Işık"


def bot_names() -> Iterator[str]:
    for lap in count(1):
        yield from (name if lap == 1 else f"{name} {lap}" for name in _FIRST_NAMES.split())
