"""A network and disks of the run's own, in Linux namespaces, so that no fault touches the machine's."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

_UNSHARE = ["unshare", "--map-root-user", "--net", "--mount"]
_OUTSIDE = "VAMPIR_CHAOS_OUTSIDE"
_PATH = f"{os.environ['PATH']}:/usr/sbin:/sbin"
_DISK = 4 * 2**30


def possible():
    programs = all(shutil.which(one, path=_PATH) for one in ("unshare", "ip", "ss", "nft", "strace"))
    return programs and subprocess.run([*_UNSHARE, "true"], stderr=subprocess.DEVNULL).returncode == 0


def enter():
    """Starts this program again in new namespaces. There, it returns the sandbox."""
    own = [str(Path(f"/proc/self/ns/{kind}").readlink()) for kind in ("net", "mnt")]
    if _OUTSIDE not in os.environ:
        settings = os.environ | {_OUTSIDE: " ".join(own), "PATH": _PATH}
        os.execvpe("unshare", [*_UNSHARE, *sys.orig_argv], settings)
    assert set(own).isdisjoint(os.environ[_OUTSIDE].split())
    _run("ip", "link", "set", "lo", "up")
    return Sandbox()


class Sandbox:
    def __init__(self):
        self._disks = []

    def give_disk(self, folder):
        _run("mount", "-t", "tmpfs", "-o", f"size={_DISK}", "chaos", folder)
        self._disks.append(folder)

    def close(self):
        for folder in self._disks:
            _run("umount", "--lazy", folder)

    @asynccontextmanager
    async def full(self, folder):
        _run("mount", "-o", f"remount,size={_DISK}", folder)
        filler = folder / "filler"
        # Shrunk to a little more than it holds, since it lives in memory.
        _run("mount", "-o", f"remount,size={shutil.disk_usage(folder).used + 2**22}", folder)
        subprocess.run(["dd", "if=/dev/zero", f"of={filler}", "bs=4k"], stderr=subprocess.DEVNULL)  # noqa: ASYNC221
        try:
            yield
        finally:
            filler.unlink()
            _run("mount", "-o", f"remount,size={_DISK}", folder)

    @asynccontextmanager
    async def stalled(self, pid, only=()):
        """Its writes at an offset and its syncs hang. They are those of files, never of sockets."""
        calls = "pwrite64,fsync,fdatasync"
        options = ["-f", "-o", os.devnull, f"--trace={calls}", f"--inject={calls}:delay_enter=600s"]
        options += [f"--trace-path={path}" for path in only]
        tracer = await asyncio.create_subprocess_exec("strace", *options, f"-p{pid}", stderr=subprocess.PIPE)
        try:
            assert b"attached" in await tracer.stderr.readline()
            yield
        finally:
            tracer.kill()
            await tracer.wait()

    @asynccontextmanager
    async def dropping(self, rules):
        """Packets that match any rule vanish, with no reset."""
        chain = "; ".join(["type filter hook input priority 0", *(f"{rule} drop" for rule in rules)])
        _run("nft", f"table ip chaos {{ chain input {{ {chain}; }}; }}")
        try:
            yield
        finally:
            _run("nft", "delete table ip chaos")

    def ports_dialled_by(self, pid):
        """NATS cannot be told which address to dial from, so its connections are known by their ports."""
        lines = _run("ss", "-Htnp", "src", "127.0.0.1").splitlines()
        return [re.search(r"127\.0\.0\.1:(\d+)", line)[1] for line in lines if f"pid={pid}," in line]


def _run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
