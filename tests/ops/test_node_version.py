import os
import subprocess

import pytest

from tests.ops.compose import ROOT


@pytest.mark.parametrize(
    ("version", "fits"),
    [
        ("18.20.4", False),
        ("20.18.3", False),
        ("20.19.0", True),
        ("21.7.3", False),
        ("22.11.0", False),
        ("22.12.0", True),
        ("24.0.0", True),
    ],
)
def test_make_says_at_once_when_node_does_not_fit(tmp_path, version, fits):
    (tmp_path / "version.cjs").write_text(
        f'Object.defineProperty(process.versions, "node", {{ value: "{version}" }})'
    )
    environment = os.environ | {"NODE_OPTIONS": f"--require={tmp_path}/version.cjs"}
    made = subprocess.run(["make", "node-version"], cwd=ROOT, env=environment, capture_output=True, text=True)
    assert (made.returncode == 0, f"This is {version}" in made.stderr) == (fits, not fits)
