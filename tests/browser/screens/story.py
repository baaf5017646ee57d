"""The story on the TV and on the moderator's phone, and its modules loaded alone."""

import json
import subprocess
from functools import cache
from pathlib import Path

WEB = Path(__file__).parents[3] / "web"

BUNDLE = """
import { build } from "vite";
const lib = { entry: process.argv[1], name: process.argv[2], formats: ["iife"] };
const [{ output }] = await build({ configFile: false, logLevel: "error", build: { lib, write: false } });
console.log(JSON.stringify(output[0].code));
"""


@cache
def module(path: str) -> str:
    """A file under web/src as a script, whose exports land in a global named after the file."""
    command = ["node", "--input-type=module", "--eval", BUNDLE, f"src/{path}", Path(path).stem]
    return str(json.loads(subprocess.run(command, cwd=WEB, check=True, stdout=subprocess.PIPE).stdout))
