"""Avcı: takes one last shot on dying, unless the moderator removed him."""

from vampir_werewolf.rules.play import Character


def is_owed_a_shot(dead: Character) -> bool:
    return dead.role == "hunter" and dead.cause_of_death != "removal"
