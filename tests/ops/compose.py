"""docker-compose.yml as Compose itself reads it, which needs no Docker engine."""

import os
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
SERVICES = ("engine", "gateway", "timer", "scoreboard", "story", "arena", "community")


def write_env(folder, url):
    return subprocess.run([ROOT / "ops/write-env", url], cwd=folder, capture_output=True, text=True)


def compose_config(env_file, *options):
    program = ["docker-compose"] if shutil.which("docker-compose") else ["docker", "compose"]
    return subprocess.run(
        [*program, "--file", ROOT / "docker-compose.yml", "--env-file", env_file, *options, "config"],
        env={name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ},
        capture_output=True,
        text=True,
    )
