"""Sounds: a clip as MP3, which every browser plays, with no tags. Import it only when one comes."""

from collections.abc import Iterator
from io import BytesIO

import av
from av.container import InputContainer

from vampir_common.contracts.refusals import Refusal
from vampir_common.errors import Refuse
from vampir_common.media.encoded import Encoded

RATE, BIT_RATE = 44_100, 128_000
SHORTEST_MS = 100
_OPTIONS = {
    "format_whitelist": "mp3,mov,wav,ogg,flac,aac,aiff,caf,amr,matroska",
    # A playlist could otherwise make FFmpeg open a file or an address.
    "protocol_whitelist": "none",
}


def reencoded(file: bytes, start_ms: int, longest_ms: int) -> Encoded:
    clip, samples = BytesIO(), 0
    try:
        with (
            av.open(BytesIO(file), "r", options=_OPTIONS, metadata_errors="ignore") as source,
            av.open(clip, "w", format="mp3", options={"id3v2_version": "0"}) as target,
        ):
            stream = target.add_stream("libmp3lame", RATE, layout="stereo", bit_rate=BIT_RATE)
            assert isinstance(stream, av.AudioStream)
            for frame in _frames(source, start_ms * RATE // 1000, longest_ms * RATE // 1000):
                frame.pts = None
                target.mux(stream.encode(frame))
                samples += frame.samples
            target.mux(stream.encode(None))
    except (av.FFmpegError, IndexError, ValueError) as error:
        raise Refuse(Refusal.BAD_SOUND) from error
    if (ms := samples * 1000 // RATE) < SHORTEST_MS:
        raise Refuse(Refusal.START_PAST_END if start_ms else Refusal.BAD_SOUND)
    return Encoded(clip.getvalue(), "mp3", ms=ms)


def _frames(source: InputContainer, skipped: int, most: int) -> Iterator[av.AudioFrame]:
    """Counts samples, since a file's own times may be missing or wrong."""
    resampler, position = av.AudioResampler("fltp", "stereo", RATE, frame_size=RATE // 100), 0
    for packet in source.demux(source.streams.audio[0]):
        try:
            decoded = packet.decode()
        except av.InvalidDataError:  # Many an MP3 has a bad frame, which players skip too.
            continue
        for frame in (one for whole in decoded for one in resampler.resample(whole)):
            if position >= skipped + most:
                return
            if position >= skipped:
                yield frame
            position += frame.samples
