"""FAULTS is a number, or a list such as `kill engine,lose nats`. SEED, REPLICAS and PLAYERS are numbers."""

import asyncio
import gc
import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

from tests.chaos import sandbox
from tests.chaos.run import chaos
from vampir_cli import process
from vampir_common.shell import logs

asked = os.environ.get("FAULTS") or "100"
faults = int(asked) if asked.isdigit() else [tuple(one.rsplit(maxsplit=1)) for one in asked.split(",")]
seed, replicas, players = (
    int(os.environ.get(name) or usual) for name, usual in (("SEED", 1), ("REPLICAS", 3), ("PLAYERS", 200))
)
own = sandbox.enter() if replicas > 1 and sandbox.possible() else None
if replicas > 1 and not own:
    print("Faults of networks, disks and clocks are left out: they need Linux's namespaces, nft and strace.")

logs.configure("chaos", "error")
data = Path(tempfile.mkdtemp(prefix="vampir-chaos-"))
print(f"Logs are in {data}, and stay there if anything is found.", flush=True)
process.allow_many_sockets()
# Every frame is kept for the checker. A full collection would walk them all, and count as a pause in play.
gc.set_threshold(5_000, 10, 10**9)
result = asyncio.run(chaos(data, faults, seed, players, replicas=replicas, sandbox=own))
print(json.dumps(result))
if result["lost"] or result["doubled"] or result["leaked"] or result["false_handovers"]:
    sys.exit(1)
if own:
    own.close()
shutil.rmtree(data)
