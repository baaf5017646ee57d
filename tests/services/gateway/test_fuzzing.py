"""Seeded nonsense at the HTTP API and the socket. It may be refused, and must break nothing."""

import asyncio
import json
import sys
from pathlib import Path
from random import Random

import pytest
from pydantic import TypeAdapter

from tests.hall import FIVE
from tests.registry import GAMES
from tests.services.gateway.test_sockets import next_of, raw
from tests.site import switch
from vampir_common.contracts.refusals import Refusal

SCHEMA = TypeAdapter(GAMES.page_command).json_schema()
ODDITIES = [
    None,
    True,
    -1,
    0,
    2**63,
    1.5,
    1e400,
    "",
    " ",
    "pass",
    "\x00",
    "\ud800",
    "🦇" * 30,
    "a/b",
    [],
    [[]],
    {},
]


def example(schema, chance, names):
    """A value that nearly fits."""
    if chance.random() < 0.04:
        return chance.choice(ODDITIES)
    if "$ref" in schema:
        return example(SCHEMA["$defs"][schema["$ref"].rpartition("/")[2]], chance, names)
    if options := schema.get("oneOf") or schema.get("anyOf"):
        return example(chance.choice(options), chance, names)
    if "const" in schema or "enum" in schema:
        return chance.choice(schema.get("enum") or [schema["const"]])
    match schema["type"]:
        case "object" if "properties" in schema:
            return {name: example(field, chance, names) for name, field in schema["properties"].items()}
        case "object":
            return {
                str(example(schema["propertyNames"], chance, names)): chance.randrange(4) for _ in range(3)
            }
        case "array":
            return [example(schema["items"], chance, names) for _ in range(chance.randrange(4))]
        case "integer" | "number":
            low = schema.get("minimum", 0)
            return chance.choice([low, low + 4, schema.get("maximum", 2**31 - 1)])
    return {"string": chance.choice(names), "boolean": chance.random() < 0.5, "null": None}[schema["type"]]


async def test_every_fuzzed_command_is_answered_and_none_meets_a_bug(new_venue):
    await new_venue.found()
    refusals = set()
    for seed in range(6):
        chance = Random(seed)
        async with new_venue.hall() as hall:
            if seed % 2:
                await hall.make_groups({name: [f"{name} 1", f"{name} 2"] for name in FIVE})
            await (hall.start if seed > 1 else hall.deal)(FIVE, night="classic" if seed > 3 else "phone")
            async with raw(hall, "desk", additional_headers={"Cookie": hall.host.cookie}) as desk:
                for n in range(450):
                    names = [*hall.desk.view.get("seats", {}), *hall.desk.view["members"], "Ali", "vampires"]
                    frame = {
                        "t": "do",
                        "n": n,
                        "phase": hall.phase["id"],
                        "command": example(SCHEMA, chance, names),
                    }
                    await desk.send(json.dumps(frame))
                    refusals.add((await next_of(desk, "answer", "refused"))["refusal"])
    assert {None, Refusal.MALFORMED, Refusal.NOT_ALLOWED, Refusal.WRONG_PHASE} <= refusals
    assert Refusal.UNAVAILABLE not in refusals
    assert '"level": "error"' not in new_venue.log.read_text()


@pytest.mark.timeout(400)
async def test_schemathesis_finds_no_fault_in_the_http_api(new_venue, tmp_path):
    await new_venue.found()
    await switch(new_venue)
    process = await asyncio.create_subprocess_exec(
        Path(sys.executable).with_name("schemathesis"),
        *("run", f"{new_venue.url}/api/openapi.json", f"--header=Cookie: {new_venue.host.cookie}"),
        *("--seed=1", "--max-examples=8", "--phases=coverage,fuzzing", "--generation-database=none"),
        "--checks=not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance",
        # It would end the session that the other operations need.
        "--exclude-name=DELETE /api/session",
        # Likewise the public site.
        "--exclude-name=PUT /api/site/admin/switches",
        "--suppress-health-check=all",
        cwd=tmp_path,
        env={"NO_PROXY": "*"},
        stdout=asyncio.subprocess.PIPE,
    )
    report, _ = await process.communicate()
    assert process.returncode == 0, report.decode()
