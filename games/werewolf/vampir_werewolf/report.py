"""A finished game's section of the report. Pure."""

from vampir_common.contracts.report import ReportCell, ReportSection
from vampir_common.contracts.room.events import PhaseOpened
from vampir_common.games.reporting import Played, Reporter, Texts, Words
from vampir_common.languages import Language
from vampir_werewolf.contracts.events import GameDecided, SeatDied

_TEXTS: Texts = {
    "village": ("Köy", "The village", "Das Dorf"),
    "vampires": ("Vampirler", "The vampires", "Die Vampire"),
    "nobody": ("Kazanan yok", "Nobody", "Niemand"),
    "results": ("Sonuçlar", "Results", "Ergebnisse"),
    "nights": ("Gece", "Nights", "Nächte"),
    "survivors": ("Hayatta kalan", "Survivors", "Überlebende"),
    "won": ("Kazandı", "Won", "Gewonnen"),
    "survived": ("Hayatta kaldı", "Survived", "Überlebt"),
}
_AWARDS: Texts = {
    "sharp_voter": ("Keskin Oy", "Sharpest Vote", "Scharfe Stimme"),
    "oracle": ("Altıncı His", "Sixth Sense", "Sechster Sinn"),
    "lifesaver": ("Cankurtaran", "Lifesaver", "Schutzengel"),
    "master_of_disguise": ("Maske Ustası", "Master of Disguise", "Perfekte Tarnung"),
    "scapegoat": ("Günah Keçisi", "Scapegoat", "Sündenbock"),
}


def _section(played: Played, language: Language) -> ReportSection | None:
    if not played.finished.played:
        return None
    words, scores = Words(_TEXTS, language), played.finished.scores
    dead = {death.seat for death in played.all(SeatDied)}
    rows: list[list[ReportCell]] = [
        [played.name(seat), words.yes_or_no(scores[seat].points > 0), words.yes_or_no(seat not in dead)]
        for seat in sorted(scores, key=lambda seat: (-scores[seat].points, played.order(seat)))
    ]
    facts = [
        words.fact("winner", words[played.all(GameDecided)[-1].winner or "nobody"]),
        words.fact("groups" if played.groups else "players", len(scores)),
        words.fact("survivors", len(scores.keys() - dead)),
        words.fact("nights", sum(phase.name == "night" for phase in played.all(PhaseOpened))),
    ]
    table = words.table("results", rows, name="text", won="text", survived="text")
    return ReportSection(title="", facts=facts, charts=[], tables=[table])


REPORTER = Reporter(_section, _AWARDS)
