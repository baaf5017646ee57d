"""The special roles of each recommended deck, tuned to an even game: see docs/developers/simulation.md."""

from vampir_werewolf.contracts.terms import MOST_SEATS, Deck, DeckRole, Rules

LETTERS: dict[str, DeckRole] = {
    "V": "vampire",
    "S": "seer",
    "D": "doctor",
    "H": "hunter",
    "E": "escort",
    "J": "jester",
    "C": "cursed",
    "M": "medium",
    "F": "fool",
}

# Seats | by default | with a truce | with every role revealed | with both
_TUNED = """
 3 | V D H                    | V H                      | V D H                  | V H
 4 | V S                      | V S                      | V S                    | V S
 5 | V S D                    | V S E                    | V S D                  | V S E
 6 | V S D C                  | V S E C                  | V S J                  | V S E J
 7 | V S D E C                | V S E C                  | V S D J C              | 2V S D
 8 | V S D E C F              | 2V S D H F               | V S D E J C            | 2V S D H E
 9 | 2V S D H M               | 2V S D H J F             | 2V S D H               | 2V S D H J F
10 | 2V S D H M F             | 2V S D H E J             | 2V S D H J             | 2V S D H J C
11 | 2V S D H J               | 2V S D H E J F           | 2V S D H E             | 2V S D H E J F
12 | 2V S D H E J M           | 2V S D H E J C M         | 2V S D H E J           | 2V S D H E J C
13 | 2V S D H E C M           | 2V S D H E J C M F       | 2V S D H E C           | 2V S D H E J C
14 | 2V S D 2H E J C M        | 3V S D H E J M           | 2V S D 2H E J C        | 3V S 2D H E J C
15 | 2V S D H E J C M F       | 3V S 2D H E C M F        | 2V S D H E C F         | 3V S D 2H E J F
16 | 3V S 2D 2H E C M F       | 3V S 2D H E J C M F      | 3V S 2D 2H E J C       | 3V S 2D H E J C F
17 | 3V S 2D 2H E J C M F     | 3V S 2D E J C M F        | 3V S 2D 2H E J C F     | 3V S 2D H E J C F
18 | 4V 2S D H E J C M F      | 3V S D 2H E J C M        | 4V 2S D H E J C F      | 3V S D 2H E J C
19 | 4V 2S D H E J C M F      | 3V S D 2H E J C M F      | 4V 2S D E J C F        | 3V S D 2H E J C
20 | 4V 2S D H E J C M 2F     | 4V S 2D 2H E J C M F     | 4V 2S D H E J C 2F     | 4V 2S D H E J 2C F
21 | 4V 2S D H E J C M 2F     | 4V 2S D H E J 2C M F     | 4V 2S D H E J C 2F     | 4V 2S D H E J 2C F
22 | 4V 2S D 2H E J 2C M F    | 4V S 2D H E J C M F      | 4V 2S D 2H E J 2C F    | 4V 2S D 2H E J 2C 2F
23 | 4V S 2D 2H E J C M F     | 4V S 2D H E J C M F      | 4V S 2D 2H E J C F     | 4V S 2D 2H 2E J C F
24 | 5V 2S D 2H 2E J C M F    | 5V 2S D H E J C M 2F     | 5V 2S D 2H 2E J C F    | 5V 2S D H 2E J C F
25 | 5V 2S D H E J C M F      | 5V 2S D H E J C M 2F     | 5V 2S D H E J C F      | 5V 2S D H E J C 2F
26 | 5V 2S D 2H E J C M 2F    | 5V 2S D H E J C M 2F     | 5V 2S D 2H E J C 2F    | 5V 2S D H E J C 2F
27 | 5V 2S D 2H E J C M 2F    | 5V S 2D 2H E J C M F     | 5V 2S D 2H E J C 2F    | 5V 2S D H E J C 2F
28 | 5V S 2D 2H E J C 2M F    | 5V S 2D 2H E J C M F     | 5V 2S D H 2E J C F     | 5V S 2D 2H E J C F
29 | 6V 2S D 2H E J C M F     | 5V S 2D 2H E J C M F     | 6V 2S D 2H E J C F     | 6V 2S D 2H E J C F
30 | 6V 2S D 2H E J C M F     | 6V 2S D H E J C M F      | 6V 2S D 2H E J C F     | 6V 2S D 2H E J C F
31 | 6V 2S D 2H E J C M F     | 6V 2S D 2H E 2J C M F    | 6V 2S D 2H E J C F     | 6V 2S D 2H E J C F
32 | 6V 2S 2D 2H E J 2C M 2F  | 6V 2S 2D H E 2J 2C M 2F  | 6V 2S 2D H E J 2C 2F   | 6V 2S 2D H E 2J 2C 2F
33 | 6V 2S 2D H E J 2C M 2F   | 6V 2S 2D H E 2J 2C M 2F  | 6V 2S 2D H E J 2C 2F   | 6V 2S 2D H E 2J 2C 2F
34 | 7V 2S 2D 2H 2E J 2C M F  | 7V 2S 2D H 2E J 2C M F   | 7V 2S 2D 2H 2E J 2C F  | 7V 2S 2D 2H 2E J 2C F
35 | 7V 2S 2D 2H 2E J 2C M F  | 7V 2S 2D H 2E J 2C M F   | 7V 2S 2D 2H 2E J 2C F  | 7V 2S 2D 2H 2E J 2C F
36 | 7V 2S 2D 2H 2E J 2C M F  | 7V 2S 2D 2H 2E 2J 2C M F | 7V 2S 2D 2H 2E J 2C F  | 7V 2S 2D 2H 2E J 2C F
37 | 7V 2S 2D 2H 2E J 2C M F  | 7V 2S 2D 2H 2E J 2C M 2F | 7V 2S 2D 2H 2E J 2C F  | 7V 2S 2D 2H 2E 2J 2C F
38 | 7V 2S 2D 3H E J 2C M 2F  | 7V 2S 2D 2H 2E J 2C M 2F | 7V 2S 2D 3H E J 2C 2F  | 7V 2S 2D 2H E J 2C 2F
39 | 7V 2S 2D 2H 2E J 2C M F  | 7V 2S 2D 2H 2E J 2C M 2F | 7V 2S 2D 2H 2E J 2C F  | 7V 2S 2D 2H E J 2C 2F
40 | 8V 2S 2D 2H 2E 2J C M 2F | 7V 2S 2D 2H 2E J 2C M 2F | 8V 2S 2D 2H 2E 2J C 2F | 7V 2S 2D 2H 2E J 2C 2F
"""

_RECIPES = {int(seats): row for seats, *row in (line.split("|") for line in _TUNED.strip().splitlines())}

# Past the table, each role grows evenly from the first count at its last row to the second at MOST_SEATS.
_CROWDS: dict[DeckRole, tuple[int, int]] = {
    "vampire": (8, 40),
    "seer": (2, 5),
    "doctor": (2, 7),
    "hunter": (2, 8),
    "escort": (2, 5),
    "jester": (1, 3),
    "cursed": (2, 5),
    "medium": (1, 3),
    "fool": (1, 4),
}


def specials(seats: int, rules: Rules) -> Deck:
    all_revealed = rules.reveal == "always"
    if seats in _RECIPES:
        recipe = _RECIPES[seats][rules.truce + 2 * all_revealed]
        return {LETTERS[word[-1]]: int(word[:-1] or 1) for word in recipe.split()}
    growth = (seats - max(_RECIPES)) / (MOST_SEATS - max(_RECIPES))
    return {
        role: round(fewest + growth * (most - fewest))
        for role, (fewest, most) in _CROWDS.items()
        if not (role == "medium" and all_revealed)
    }
