"""Holds what a player was told of each purchase against the report at their run's end."""

from collections import Counter
from dataclasses import dataclass, field

from vampir_defence.rules.economy import wave_reward


@dataclass
class Ledger:
    spent: Counter = field(default_factory=Counter)
    """Gold, by cause, at the prices that the page showed."""
    towers: int = 0
    acknowledged: int = 0


def check(pages, findings):
    """Adds to the findings, and returns which of the sums were wrong."""
    wrong = set()
    for page in pages:
        ledger, report = page.ledger, page.report["players"][page.seat]
        rewards = sum(wave_reward(wave) for wave in range(1, page.run["cleared"] + 1))
        balance = report["starting_gold"] + sum(report["earned"].values()) - sum(report["spent"].values())
        standing = sum(tower["player"] == page.seat for tower in page.towers.values())
        due_and_found = {
            **{
                cause: (ledger.spent[cause], report["spent"].get(cause, 0))
                for cause in {*ledger.spent, *report["spent"]}
            },
            "towers": (ledger.towers, standing),
            "wave rewards": (rewards, report["earned"].get("waves", 0)),
            "gold": (balance, page.gold),
        }
        for what, (due, found) in due_and_found.items():
            if found != due:
                finding = f"{page.run['map']}, seat {page.seat}: {what} is {found}, and should be {due}"
                (findings.lost if found < due else findings.doubled).append(finding)
                wrong.add(what)
        findings.acknowledged += ledger.acknowledged
    return sorted(wrong)
