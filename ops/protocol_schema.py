"""Prints the JSON Schema from which the pages' protocol types are generated."""

import json
from typing import Any

from pydantic import BaseModel, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from vampir_common.contracts import accounts, http, socket, venue
from vampir_common.contracts.quiz import recap, sets
from vampir_common.contracts.quiz import terms as quiz_terms
from vampir_common.contracts.quiz.views import QuizView
from vampir_common.contracts.room.terms import CutName, Duty
from vampir_common.contracts.room.views import RoomView
from vampir_common.contracts.standings import Standings
from vampir_common.contracts.vampir import planning, story, terms, views

EXPORTS: dict[str, Any] = {
    "Command": socket.PageCommand,
    "Hello": socket.Hello,
    "ServerFrame": socket.ServerFrame,
    "RoomView": RoomView,
    "View": views.View,
    "QuizView": QuizView,
    "QuizPhase": quiz_terms.QuizPhase,
    "OptionId": quiz_terms.OptionId,
    "Recap": recap.Recap,
    "RecapCard": recap.RecapCard,
    "Duty": Duty,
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
} | {
    name: body
    for module in (accounts, http, venue, planning, sets)
    for name, body in vars(module).items()
    if isinstance(body, type) and issubclass(body, BaseModel) and body.__module__ == module.__name__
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
