"""Draws an evening's awards from its games' feats."""

from collections import Counter, defaultdict

from vampir_common import names
from vampir_common.contracts.base import SeatId
from vampir_common.contracts.room.evening import Award, Feat
from vampir_common.room.evening.ledger import Ledger

MOST_AWARDS = 6
MOST_SHARING = 3
"""What more than this many did equally well singles nobody out."""
MOST_EACH = 2


def awards_of(ledger: Ledger) -> list[Award]:
    """Each goes to the best at its feat. Only which are given is chosen, for new winners and every game."""
    feats: defaultdict[tuple[str, str], list[Feat]] = defaultdict(list)
    for game in ledger.played:
        for feat in game.finished.feats if game.weight else ():
            if feat.by not in ledger.kicked and feat.by in ledger.names and feat.measure > 0:
                feats[game.finished.kind, feat.kind].append(feat)
    earned = [_best(ledger, kind, theirs) for (kind, _), theirs in feats.items()]
    left = [award for award in earned if len(award["winners"]) <= MOST_SHARING]
    given: list[Award] = []
    won, of_game = Counter[SeatId](), Counter[str]()

    def had(award: Award) -> int:
        return max(won[winner["id"]] for winner in award["winners"])

    while len(given) < MOST_AWARDS and (left := [one for one in left if had(one) < MOST_EACH]):
        award = min(left, key=lambda one: (had(one), of_game[one["game"]], len(one["winners"])))
        left.remove(award)
        given.append(award)
        won.update(winner["id"] for winner in award["winners"])
        of_game[award["game"]] += 1
    return given


def _best(ledger: Ledger, game: str, feats: list[Feat]) -> Award:
    measures: defaultdict[SeatId, list[int]] = defaultdict(list)
    for feat in feats:
        measures[ledger.successors.get(feat.by, feat.by)].append(feat.measure)
    tally = feats[0].tally
    totals = {
        by: sum(theirs) if tally == "sum" else max(theirs) if tally == "most" else min(theirs)
        for by, theirs in measures.items()
    }
    best = min(totals.values()) if tally == "least" else max(totals.values())
    winners = [ledger.named(by) for by, total in totals.items() if total == best]
    winners.sort(key=lambda winner: names.alphabetical(winner["name"]))
    return Award(game=game, feat=feats[0].kind, measure=best, winners=winners)
