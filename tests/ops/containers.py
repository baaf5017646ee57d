"""A container's restrictions without Docker, from bubblewrap: its user, read-only root and tmpfs."""

import re
import sys

from tests.disks import NAMESPACES
from tests.ops.compose import ROOT

_USER = re.findall(r"^USER (\d+)$", (ROOT / "Dockerfile").read_text(), re.MULTILINE)[-1]


def confined(service, command):
    if not NAMESPACES:
        return command
    options = ["--ro-bind" if service.get("read_only") else "--bind", "/", "/", "--dev", "/dev"]
    options += ["--setenv", "HOME", "/home/vampir"]
    for mount in service.get("tmpfs", []):
        folder, megabytes = re.fullmatch(r"(.+):size=(\d+)m", mount).groups()
        options += ["--size", str(int(megabytes) * 2**20), "--tmpfs", folder]
    for installed in (str(ROOT), sys.prefix):  # Either may lie under a tmpfs.
        options += ["--ro-bind", installed, installed]
    for capability in service.get("cap_drop", []):
        options += ["--cap-drop", capability]
    return [
        "bwrap",
        "--die-with-parent",
        "--unshare-user",
        "--uid",
        _USER,
        *options,
        "--chdir",
        "/",
        *command,
    ]
