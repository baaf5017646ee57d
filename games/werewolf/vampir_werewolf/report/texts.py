from vampir_common.games.reporting import Played, Texts, Words
from vampir_common.languages import Language
from vampir_werewolf.report.roles import ROLES, WORKPLACE_ROLES

_TEXTS: Texts = {
    "village": ("Köy", "The village", "Das Dorf"),
    "vampires": ("Vampirler", "The vampires", "Die Vampire"),
    "lovers": ("Âşıklar", "The lovers", "Die Liebenden"),
    "nobody": ("Kazanan yok", "Nobody", "Niemand"),
    "results": ("Sonuçlar", "Results", "Ergebnisse"),
    "nights": ("Gece", "Nights", "Nächte"),
    "survivors": ("Hayatta kalan", "Survivors", "Überlebende"),
    "role": ("Rol", "Role", "Rolle"),
    "won": ("Kazandı", "Won", "Gewonnen"),
    "out": ("Oyundan çıkışı", "Out", "Ausgeschieden"),
    "at_night": ("{}. gece", "Night {}", "Nacht {}"),
    "by_day": ("{}. gün", "Day {}", "Tag {}"),
    "removed": ("Oyundan alındı", "Removed", "Herausgenommen"),
    "villages": ("Köyler", "Villages", "Dörfer"),
    "of_village": ("Köy", "Village", "Dorf"),
    "best": ("Köyün en iyisi", "Best player", "Am besten gespielt"),
    "village_wins": ("Köyün kazandığı", "Won by the village", "Siege des Dorfs"),
    "vampires_wins": ("Vampirlerin kazandığı", "Won by the vampires", "Siege der Vampire"),
}
_WORKPLACE: Texts = {"lovers": ("Can dostları", "The sworn friends", "Die Unzertrennlichen")}
AWARDS: Texts = {
    "sharp_voter": ("Keskin Oy", "Sharpest Vote", "Scharfe Stimme"),
    "oracle": ("Altıncı His", "Sixth Sense", "Sechster Sinn"),
    "lifesaver": ("Cankurtaran", "Lifesaver", "Schutzengel"),
    "master_of_disguise": ("Maske Ustası", "Master of Disguise", "Perfekte Tarnung"),
    "scapegoat": ("Günah Keçisi", "Scapegoat", "Sündenbock"),
}


def words_for(played: Played, language: Language) -> Words:
    """Roles and winning teams are among the keys."""
    milder = {**WORKPLACE_ROLES, **_WORKPLACE} if played.workplace else {}
    return Words({**ROLES, **_TEXTS, **milder}, language)
