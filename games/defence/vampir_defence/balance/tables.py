"""The results, as Markdown."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import median, median_low

from vampir_defence.balance.games import Outcome
from vampir_defence.balance.trials import WAVES, Trial
from vampir_defence.bots.styles import STYLES
from vampir_defence.contracts.terms import WRITTEN_WAVES
from vampir_defence.rules.content import Content


def _table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (heads, ["---"] * len(heads), *rows))


def _rate(outcomes: list[Outcome]) -> str:
    if not outcomes:
        return ""
    wins, lost = sum(one.won for one in outcomes), [one.cleared + 1 for one in outcomes if not one.won]
    return f"{wins}/{len(outcomes)}" + (f", wave {median_low(lost)}" if lost else "")


def _where(outcomes: list[Outcome], **wanted: str) -> list[Outcome]:
    return [one for one in outcomes if all(getattr(one.game, key) == value for key, value in wanted.items())]


def by_style(content: Content, outcomes: list[Outcome]) -> str:
    rows = (
        [s, *(_rate(_where(outcomes, style=s, difficulty=d)) for d in content.difficulty)] for s in STYLES
    )
    return _table(["Style", *map(str.title, content.difficulty)], rows)


def by_map(content: Content, outcomes: list[Outcome]) -> str:
    columns = [
        ("plain", "easy"),
        ("plain", "normal"),
        ("good", "normal"),
        ("good", "hard"),
        ("good", "nightmare"),
    ]
    rows = (
        [where, *(_rate(_where(outcomes, map=where, style=s, difficulty=d)) for s, d in columns)]
        for where in (one.id for one in content.campaign)
    )
    return _table(["Map", *(f"{style}, {level.title()}" for style, level in columns)], rows)


def _telling(outcomes: list[Outcome]) -> list[Outcome]:
    """Easy is nearly always won and Nightmare lost, whatever the team."""
    return [one for one in outcomes if one.game.difficulty in ("normal", "hard")]


def _share(outcomes: list[Outcome]) -> str:
    return f"{sum(one.won for one in outcomes) / len(outcomes):.0%} of {len(outcomes)}" if outcomes else ""


def by_class(content: Content, outcomes: list[Outcome]) -> str:
    rows = (
        [
            kind,
            *(
                _share([one for one in _telling(outcomes) if (kind in one.classes) == has])
                for has in (True, False)
            ),
        ]
        for kind in content.tower
    )
    return _table(["Class", "Wins with it", "Wins without it"], rows)


def by_hero(content: Content, outcomes: list[Outcome]) -> str:
    def row(hero: str) -> list[object]:
        own = [one for one in _telling(outcomes) if one.hero == hero]
        led = [one for one in own if STYLES[one.game.style].careful and one.cleared >= WRITTEN_WAVES]
        return [
            hero,
            _share(own),
            median_low([one.top_level_at or one.cleared for one in led]) if led else "",
        ]

    return _table(["Hero", "Wins", "Level 10 in wave"], map(row, content.hero))


def by_path(content: Content, worth: Mapping[Trial, float]) -> str:
    """Each figure is in percent of the median path's, at the same tier and against the same wave."""
    tiers = sorted({trial.tier for trial in worth})
    usual = {
        (tier, wave): median(
            value for trial, value in worth.items() if (trial.tier, trial.wave) == (tier, wave)
        )
        for tier in tiers
        for wave in WAVES
    }

    def row(kind: str, path: int) -> list[object]:
        def relative(tier: int, waves: Iterable[str]) -> int:
            own, middle = zip(
                *((worth[Trial(kind, path, tier, one)], usual[tier, one]) for one in waves), strict=True
            )
            return round(100 * sum(own) / sum(middle))

        of_path = content.tower[kind].paths[path]
        overall = (relative(tier, WAVES) for tier in tiers)
        return [
            f"{kind}: {of_path.id}",
            of_path.style,
            *overall,
            *(relative(tiers[-1], [one]) for one in WAVES),
        ]

    heads = ["Path", "Style", *(f"Tier {tier}" for tier in tiers), *WAVES]
    return _table(heads, (row(kind, path) for kind in content.tower for path in range(3)))
