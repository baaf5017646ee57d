"""Reads the nights of formats 1 to 4, which had a field for each role, as effects."""

from collections.abc import Container
from typing import Any

_VISITS = {"blocked": "done", "kept_home": "blocked"}


def night_resolved(stored: Any) -> Any:
    if not isinstance(stored, dict) or "visits" not in stored:
        return stored
    attack, dead = stored["attack"], stored["dead"]
    saved = attack["target"] if attack and attack["outcome"] == "saved" else None
    hosts = {visit["target"] for visit in stored["visits"] if visit["outcome"] != "kept_home"}
    effects = [_effect("visit", one, _VISITS.get(one["outcome"], one["outcome"])) for one in stored["visits"]]
    effects += [
        _effect(
            "protect", one, "blocked" if one["blocked"] else "saved" if one["target"] == saved else "done"
        )
        for one in stored["protections"]
    ]
    if attack:
        effects.append(_effect("bite", attack | {"seat": None}, attack["outcome"]))
    elif stored["tied"]:
        effects.append({"kind": "bite", "seat": None, "targets": [], "outcome": "tied"})
    effects += [_question(one, dead, hosts) for one in stored["queries"]]
    return {"effects": effects, "dead": dead}


def result_shown(stored: Any) -> Any:
    return (
        {"effect": _question(stored["query"])} if isinstance(stored, dict) and "query" in stored else stored
    )


def _question(query: dict[str, Any], dead: Container[str] = (), hosts: Container[str] = ()) -> dict[str, Any]:
    reason = "died" if query["seat"] in dead else "blocked" if query["seat"] in hosts else "unanswered"
    return _effect("ask", query, "done" if query["finding"] else reason) | {"finding": query["finding"]}


def _effect(kind: str, pick: dict[str, Any], outcome: str) -> dict[str, Any]:
    return {"kind": kind, "seat": pick["seat"], "targets": [pick["target"]], "outcome": outcome}
