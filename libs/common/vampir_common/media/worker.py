"""Decodes one upload in a process of its own.

So a decoder that hangs, crashes or swells takes no game with it, and a server never loads FFmpeg.
"""

import os
import pickle
import subprocess
import sys
from typing import NamedTuple

from vampir_common.contracts.refusals import Refusal
from vampir_common.errors import Refuse
from vampir_common.media.encoded import Encoded

TIMEOUT = 60


class PictureJob(NamedTuple):
    file: bytes
    boxes: list[tuple[int, int]]
    most_pixels: int


class SoundJob(NamedTuple):
    file: bytes
    start_ms: int
    longest_ms: int


def run(job: PictureJob | SoundJob) -> list[Encoded]:
    """Blocks until it is done."""
    command = [sys.executable, "-P", "-c", f"from {__name__} import main; main()"]
    try:
        done = subprocess.run(
            command, input=pickle.dumps(job), capture_output=True, timeout=TIMEOUT, check=True
        )
    except subprocess.SubprocessError as error:
        raise Refuse(Refusal.BAD_PICTURE if isinstance(job, PictureJob) else Refusal.BAD_SOUND) from error
    result: list[Encoded] | Refusal = pickle.loads(done.stdout)
    if isinstance(result, Refusal):
        raise Refuse(result)
    return result


def main() -> None:
    if sys.platform != "win32":
        os.nice(5)
    try:
        pickle.dump(_done(pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
    except Refuse as refuse:
        pickle.dump(refuse.refusal, sys.stdout.buffer)


def _done(job: PictureJob | SoundJob) -> list[Encoded]:
    if isinstance(job, PictureJob):
        from vampir_common.media import pictures

        return pictures.reencoded(*job)
    from vampir_common.media import sounds

    return [sounds.reencoded(*job)]
