"""What a run scores on the leaderboards, and the quests that it fulfils."""

from vampir_common.contracts.run.scores import Outcome, Score
from vampir_defence.contracts.saves import Save
from vampir_defence.contracts.terms import DifficultyId
from vampir_defence.rules import lives, saving
from vampir_defence.rules.content import Content

WAVE_POINTS = 100
LIVES_POINTS = 1000
"""For a victory with every life, and its share for fewer."""
DIFFICULTY_PERCENT: dict[DifficultyId, int] = {"easy": 100, "normal": 150, "hard": 200, "nightmare": 300}
MAP_PERCENT = 5
"""More for each map after the campaign's first."""
QUEST_WAVE = 150


def outcome(content: Content, saved: Save) -> Outcome:
    ranked = saved.setup.mode == "solo" and not saved.setup.sandbox
    return Outcome(
        tick=saved.tick,
        over=saved.result != "playing",
        score=_score(content, saved) if ranked else None,
        quests=_quests(saved) if ranked and not saved.record.tokens else [],
        revivable=lives.revivable(saved),
        revivals=saved.record.tokens,
    )


def _score(content: Content, saved: Save) -> Score:
    setup, lost = saved.setup, saved.record.lost_by_victory
    start = saving.starting_lives(content, setup)
    base = WAVE_POINTS * saved.cleared + (0 if lost is None else LIVES_POINTS * max(0, start - lost) // start)
    place = [one.id for one in content.campaign].index(setup.map)
    return Score(
        points=base * DIFFICULTY_PERCENT[setup.difficulty] * (100 + MAP_PERCENT * place) // 10_000,
        waves=saved.cleared,
        map=setup.map,
        difficulty=setup.difficulty,
        hero=setup.loadouts[0].hero,
        won=lost is not None,
        revived=bool(saved.record.tokens),
    )


def _quests(saved: Save) -> list[str]:
    difficulty, lost = saved.setup.difficulty, saved.record.lost_by_victory
    reached = {
        "nightmare": difficulty == "nightmare" and lost is not None,
        "flawless": difficulty == "nightmare" and lost == 0,
        "endless": difficulty in ("hard", "nightmare") and saved.cleared >= QUEST_WAVE,
    }
    return [quest for quest, done in reached.items() if done]
