import asyncio
import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

from tests.chaos.run import chaos
from vampir_cli import process
from vampir_common.shell import logs

logs.configure("chaos", "error")
data = Path(tempfile.mkdtemp(prefix="vampir-chaos-"))
print(f"Logs are in {data}, and stay there if anything is found.", flush=True)
process.allow_many_sockets()
result = asyncio.run(chaos(data, int(os.environ.get("FAULTS") or 100), int(os.environ.get("SEED") or 1)))
print(json.dumps(result))
if result["lost"] or result["doubled"] or result["leaked"]:
    sys.exit(1)
shutil.rmtree(data)
