"""A posed question's pictures and sound. Their keys are drawn anew at each posing, and tell nothing."""

from collections.abc import Iterator

from vampir_common.contracts.media import STAGE_EDGES, OnShow, Picture, ShownPicture
from vampir_common.contracts.refusals import Refusal
from vampir_common.room.audiences import EVERYONE, GATEWAYS, STAGE
from vampir_common.room.game import Decision, Moment, ViewEntry
from vampir_quiz.contracts.events import SoundReplayed
from vampir_quiz.contracts.questions import BaseQuestion, OptionsQuestion
from vampir_quiz.contracts.terms import OPTION_IDS
from vampir_quiz.contracts.views import Asked, PlayedClip
from vampir_quiz.rules.contest import Contest

KEY_LENGTH = 22


def new_key(question: BaseQuestion, moment: Moment) -> str | None:
    return moment.new_id(length=KEY_LENGTH) if next(question.media(), None) else None


def replay(contest: Contest) -> Decision:
    has_sound = contest.kind and contest.kind.question.sound
    return (
        [SoundReplayed()] if has_sound and contest.phase not in ("reading", "board") else Refusal.WRONG_PHASE
    )


def entries(contest: Contest, question: BaseQuestion, asked: Asked) -> Iterator[ViewEntry]:
    """`asked` with its pictures, and what the stage and the gateways need besides."""
    on_show: dict[str, OnShow] = {}

    def shown(slot: str, picture: Picture, stages: int = 0) -> ShownPicture:
        on_show[key := f"{contest.media_key}-{slot}"] = OnShow(id=picture.id, stages=stages)
        return ShownPicture(
            key=key,
            width=picture.width,
            height=picture.height,
            description=picture.description,
            stages=stages,
        )

    if question.picture:
        stages = {"reading": 1, "question": len(STAGE_EDGES)}.get(contest.phase, 0)
        asked["picture"] = shown("picture", question.picture, stages if question.gradual else 0)
    if isinstance(question, OptionsQuestion):
        pictures = dict(zip(OPTION_IDS, question.pictures, strict=False))
        for option in asked["options"]:
            if picture := pictures.get(option["id"]):
                option["picture"] = shown(option["id"], picture)
                if question.pictures_only and not contest.closed:
                    option["text"] = ""
    if question.sound:
        asked["sound"] = True
        on_show[key := f"{contest.media_key}-sound"] = OnShow(id=question.sound.id, stages=0)
        yield STAGE, "clip", PlayedClip(key=key, ms=question.sound.ms, replays=contest.replays)
    yield EVERYONE, "asked", asked
    if on_show:
        yield GATEWAYS, "on_show", on_show
