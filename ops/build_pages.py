"""Build hook: puts the built web pages into the wheel, so that an installed game needs no Node."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildPages(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # A checkout builds its pages with make.
        node, npm = shutil.which("node"), shutil.which("npm")
        if node is None or npm is None:
            raise SystemExit("Building from source needs Node.js, with node and npm on PATH.")
        if subprocess.run([node, Path(self.root, "ops/check-node.cjs")]).returncode:
            raise SystemExit(1)
        web = Path(self.root, "web")
        if not (web / "node_modules").exists():
            subprocess.run([npm, "ci"], cwd=web, check=True)
        subprocess.run([npm, "run", "build"], cwd=web, check=True)
