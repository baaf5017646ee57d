"""Keeps a view as a page would."""

from typing import Any


def apply(view: dict[str, Any], parts: list[dict[str, Any]]) -> None:
    for part in parts:
        for key, value in part.items():
            field, _, entry = key.partition("/")
            holder = view.setdefault(field, {}) if entry else view
            if value is None:
                holder.pop(entry or field, None)
            else:
                holder[entry or field] = value
