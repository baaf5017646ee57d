"""Prints the JSON Schema from which the pages' protocol types are generated.

Given the id of a game that ticks, it prints that game's own, whose words would clash with a room's.
"""

# ruff: noqa: E402

import json
import sys
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from vampir_common.contracts.base import Frozen

# Before any contract is defined. A server does without, since reading them is a third of its start.
Frozen.model_config["use_attribute_docstrings"] = True

from vampir_cli.games import registry
from vampir_common.contracts import accounts, http, media, seasons, shows, socket, venue
from vampir_common.contracts.base import models_in
from vampir_common.contracts.report import Report
from vampir_common.contracts.room.show import SlideKind
from vampir_common.contracts.room.terms import CutName, Duty
from vampir_common.contracts.room.views import RoomView
from vampir_common.contracts.run import socket as run_socket
from vampir_common.contracts.site import admin, forum, scores, terms
from vampir_common.contracts.site import http as site
from vampir_common.contracts.standings import Standings

EXPORTS: dict[str, Any] = {
    "Command": registry().page_command,
    "Hello": socket.Hello,
    "ServerFrame": socket.ServerFrame,
    "RunPageFrame": run_socket.RunPageFrame,
    "RunServerFrame": run_socket.RunServerFrame,
    "RoomView": RoomView,
    "Duty": Duty,
    "SlideKind": SlideKind,
    "CutName": CutName,
    "Standings": Standings,
    **models_in(accounts),
    **models_in(http),
    **models_in(shows),
    **models_in(seasons),
    "Report": Report,
    **models_in(media),
    "MediaSize": media.MediaSize,
    **models_in(venue),
    **models_in(site),
    **models_in(forum),
    **models_in(admin),
    **models_in(scores),
    **{word: getattr(terms, word) for word in ("Tier", "MemberTier", "AdSlot")},
    **{name: kind for game in registry() for name, kind in game.protocol_types().items()},
}


class PlainSchema(GenerateJsonSchema):
    """Leaves out field titles, each of which would become a type, and makes every field explicit."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def field_is_required(self, field: Any, total: bool) -> bool:
        if field.get("serialization_exclude_if"):
            return False
        return field["type"] in ("model-field", "dataclass-field") or super().field_is_required(field, total)

    def tuple_schema(self, schema: Any) -> dict[str, Any]:
        tuple_schema = super().tuple_schema(schema)
        items = tuple_schema.pop("prefixItems", None)
        return {"items": items, **tuple_schema} if items else tuple_schema


def main() -> None:
    exports = registry().ticking[sys.argv[1]].protocol_types() if sys.argv[1:] else EXPORTS
    roots, shared = TypeAdapter.json_schemas(
        [(name, "serialization", TypeAdapter(kind)) for name, kind in exports.items()],
        schema_generator=PlainSchema,
    )
    definitions = {name: schema for (name, _), schema in roots.items()} | shared["$defs"]
    exported = {name: {"$ref": f"#/$defs/{name}"} for name in exports}
    print(json.dumps({"title": "Protocol", "type": "object", "properties": exported, "$defs": definitions}))


if __name__ == "__main__":
    main()
