"""Prints the JSON Schema from which the pages' protocol types are generated."""

import json
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from vampir_common.contracts import http, socket
from vampir_common.contracts.room.terms import CutName
from vampir_common.contracts.standings import Standings
from vampir_common.contracts.vampir import story, terms

EXPORTS: dict[str, Any] = {
    "Command": socket.PageCommand,
    "Hello": socket.Hello,
    "ServerFrame": socket.ServerFrame,
    "View": socket.View,
    "Role": terms.Role,
    "DeckRole": terms.DeckRole,
    "Phase": terms.Phase,
    "Ballot": terms.Ballot,
    "Team": terms.Team,
    "Finding": terms.Finding,
    "Scene": story.Scene,
    "CutName": CutName,
    "Story": story.Story,
    "Standings": Standings,
    "Whoami": http.Whoami,
    "Host": http.Host,
    "Invitation": http.Invitation,
    "RoomCard": http.RoomCard,
    "Health": http.Health,
}


class PlainSchema(GenerateJsonSchema):
    """Leaves out field titles, each of which would become a type, and makes every field explicit."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def field_is_required(self, field: Any, total: bool) -> bool:
        return field["type"] == "model-field" or super().field_is_required(field, total)

    def tuple_schema(self, schema: Any) -> dict[str, Any]:
        tuple_schema = super().tuple_schema(schema)
        return {"items": tuple_schema.pop("prefixItems"), **tuple_schema}


def main() -> None:
    roots, shared = TypeAdapter.json_schemas(
        [(name, "serialization", TypeAdapter(kind)) for name, kind in EXPORTS.items()],
        schema_generator=PlainSchema,
    )
    definitions = {name: schema for (name, _), schema in roots.items()} | shared["$defs"]
    exported = {name: {"$ref": f"#/$defs/{name}"} for name in EXPORTS}
    print(json.dumps({"title": "Protocol", "type": "object", "properties": exported, "$defs": definitions}))


if __name__ == "__main__":
    main()
