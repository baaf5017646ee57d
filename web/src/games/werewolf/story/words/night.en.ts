import type { Either } from "../../../../platform/i18n/wording";

export const nightEn = (either: Either) => ({
  visit_blocked: [
    either(
      "{actor} spent the night with {target}, who was too busy hosting to do anything else.",
      "{actor} came to tea with {target}, who was too busy hosting to do anything else.",
    ),
    "{actor} kept {target} talking until dawn, so that night's power went unused.",
    "{actor} knocked, {target} put the kettle on, and the night's work never got done.",
  ],
  visit_idle: [
    "{actor} called on {target}, and the visit got in the way of nothing.",
    "{actor} drank tea with {target} all night. No plan was spoiled in that house.",
    "{actor} kept {target} busy for nothing: that night it changed no plans.",
  ],
  visit_truce: [
    "{actor} drank tea with a vampire, and lived: {target} kept the truce.",
    "On any other night a call on {target} would have been fatal. The truce saved {actor}.",
    "{target} hid the fangs, as the truce demanded, and {actor} went home none the wiser.",
  ],
  visit_kept_home: [
    either(
      "{actor} meant to visit {target}, but was picked by another Escort and stayed in.",
      "{actor} meant to visit {target}, but was picked by another Neighbour and stayed in.",
    ),
    either(
      "Another Escort held {actor} up at the door. {target} waited in vain.",
      "Another Neighbour held {actor} up at the door. {target} waited in vain.",
    ),
    either(
      "Kept at home by another Escort, {actor} never reached {target}.",
      "Kept at home by another Neighbour, {actor} never reached {target}.",
    ),
  ],
  visit_met_vampire: [
    "{actor} knocked at the wrong door: {target} was a vampire, and let no guest leave.",
    "{target} opened the door with a smile. {actor} saw the fangs too late, and died.",
    "{actor} did not know that {target} was a vampire. The visit was fatal.",
  ],
  visit_died_with_host: [
    "{actor} was visiting when the vampires came, and died beside {target}.",
    "{actor} chose the worst night to call: the vampires took {target} and the guest too.",
    "The vampires broke in on {target}. The guest, {actor}, never saw the morning.",
  ],
  protection_blocked: [
    either(
      "{actor} had the bag packed when the Escort called, and protected nobody.",
      "{actor} had the bag packed when the Neighbour called, and protected nobody.",
    ),
    either(
      "The Escort kept {actor} busy all night, so the Doctor's watch never began.",
      "The Neighbour kept {actor} talking all night, so the Doctor's watch never began.",
    ),
    either(
      "{actor} had company. The Escort would not leave, and no door was guarded.",
      "{actor} had company. The Neighbour would not leave, and no door was guarded.",
    ),
  ],
  protection_saved: [
    "{actor} stood guard over {target}, at the very door that the vampires had chosen.",
    "On a hunch, {actor} protected {target} and got there ahead of the attack.",
    "{actor} picked the right house: the vampires wanted {target}, and met a shield.",
  ],
  protection_saved_self: [
    "{actor} stayed on guard at home. Just as well: that is where the vampires went.",
    "Physician, heal thyself: {actor} bolted the door and outlasted the attack.",
    "{actor} kept the medicine at home, and lived because of it when the vampires came.",
  ],
  protection_unneeded: [
    "{actor} watched over {target} until dawn, but no vampire came to that door.",
    "{actor} guarded the house of {target}. Nobody attacked it, so the watch was quiet.",
    "{actor} lit a lantern for {target}. With no attack there, it was not needed.",
  ],
  protection_unneeded_self: [
    "{actor} stayed on guard at home, but no attack came.",
    "{actor} played it safe at home. The vampires had no such plans.",
    "{actor} bolted the door from inside. No vampire so much as tried it.",
  ],
  protection_in_vain: [
    "{actor} guarded the house of {target}, but the danger lay at another door.",
    "{actor} kept watch over an empty house: {target} had gone out, beyond any help.",
    "{actor} could shield the home of {target}, but not the visit that {target} paid.",
  ],
  attack_killed: [
    "The vampires came for {target}. Nobody stood guard, and the window went dark.",
    "The vampires chose {target}, who had no protection and never saw the dawn.",
    "{target} lay at home, unguarded. The vampires came, and that sleep never ended.",
    "Shadows slipped in on {target}. With no Doctor at the door, the village lost a life.",
  ],
  attack_saved: [
    "The vampires attacked {target}, but the Doctor was there. They left hungry.",
    "Claws reached for {target} and struck the Doctor's shield. Nothing got in.",
    "The vampires had not one drop from {target}: the Doctor had come first.",
  ],
  attack_turned: [
    "The vampires bit {target}, who was Cursed, and rose as one of them.",
    "The bite woke the curse in {target}. Now the village had one more vampire.",
    "The vampires came for a victim and found kin: {target}, the Cursed, turned.",
  ],
  attack_away: [
    "The vampires found an empty house: {target} was out visiting.",
    either(
      "The vampires came for {target}, who was spending the night at another house.",
      "The vampires came for {target}, who was having tea at another house.",
    ),
    either(
      "{target} had gone out for the night, so the attack fell on an empty bed.",
      "{target} had gone out to tea, so the attack fell on an empty house.",
    ),
  ],
  no_attack: [
    "The vampires left everyone in peace: no house was attacked that night.",
    "The vampires did not hunt. With no target, there was no attack.",
    "Bats circled the roofs, but the vampires attacked nobody.",
  ],
  no_attack_truce: [
    "The first night was a truce, so the vampires attacked nobody.",
    "The vampires were hungry, but the truce held until dawn.",
    "Under the truce no door could be touched. The vampires had to wait a night.",
  ],
  no_attack_tied: [
    "The vampires could not agree on a victim. They were still arguing at dawn.",
    "The vampires pointed at different doors. The vote was tied, so nobody was attacked.",
    "Even extra time did not settle it: the vampires stayed split, and went to bed hungry.",
  ],
  query_blocked: [
    either(
      "{actor} meant to ask about {target}, but the Escort got in the way. No answer came.",
      "{actor} meant to ask about {target}, but the Neighbour got in the way. No answer came.",
    ),
    either(
      "With {target} in mind and the Escort at the door, {actor} learned nothing.",
      "With {target} in mind and the Neighbour at the door, {actor} learned nothing.",
    ),
    either(
      "The Escort distracted {actor}, so {target} stayed a mystery.",
      "The Neighbour distracted {actor}, so {target} stayed a mystery.",
    ),
  ],
  query_killed: [
    "{actor} asked about {target}, but was killed before the answer came.",
    "{actor} died that night, and the question about {target} went unanswered.",
    "The truth about {target} was on its way. The vampires reached {actor} first.",
  ],
  seer_vampire: [
    "{actor} looked at {target} and saw the fangs: a vampire!",
    "Nothing escapes a Seer: {actor} learned that {target} was a vampire.",
    "{actor} was right to suspect {target}. The answer was plain: vampire.",
  ],
  seer_clear: [
    "{actor} took a long look at {target} and breathed again: no vampire.",
    "{actor} found no trace of the dark in {target}, who was no vampire.",
    "{actor} crossed one name off the list: {target} was not a vampire.",
  ],
  seer_cursed: [
    "{actor} saw no vampire in {target}, for at nightfall the curse still slept.",
    "When {actor} looked, {target} was not a vampire yet. A Seer cannot see a curse.",
    "{actor} cleared {target}: until they turn, the Cursed look like anyone else.",
  ],
  fool_rightly_accuses: [
    either(
      "{actor}, no Seer but a Fool, saw a vampire in {target}. Pure chance, and true!",
      "{actor}, no Seer but a Dreamer, saw a vampire in {target}. Pure chance, and true!",
    ),
    either(
      "{actor} was really the Fool, and unmasked {target} by sheer luck.",
      "{actor} was really the Dreamer, and unmasked {target} by sheer luck.",
    ),
    either(
      "Even a stopped clock is right sometimes: {actor}, the Fool, saw fangs on {target}.",
      "Even a stopped clock is right sometimes: {actor}, the Dreamer, saw fangs on {target}.",
    ),
  ],
  fool_wrongly_accuses: [
    either(
      "{actor} saw a vampire in {target}. But a Fool's visions are only dreams.",
      "{actor} saw a vampire in {target}. But a Dreamer's visions are only dreams.",
    ),
    either(
      "{actor} was certain that {target} was a vampire. Wrong: a Fool's answers are random.",
      "{actor} was certain that {target} was a vampire. Wrong: a Dreamer's answers are random.",
    ),
    either(
      "The Fool's coin fell badly, and {actor} took {target} for a vampire.",
      "The Dreamer's coin fell badly, and {actor} took {target} for a vampire.",
    ),
  ],
  fool_rightly_clears: [
    either(
      "{actor}, no Seer but a Fool, cleared {target}. By luck, it was true.",
      "{actor}, no Seer but a Dreamer, cleared {target}. By luck, it was true.",
    ),
    either(
      "{actor} saw no vampire in {target}. This time the Fool's coin fell right.",
      "{actor} saw no vampire in {target}. This time the Dreamer's coin fell right.",
    ),
    either(
      "A lucky guess by {actor}, the Fool: {target} really was no vampire.",
      "A lucky guess by {actor}, the Dreamer: {target} really was no vampire.",
    ),
  ],
  fool_wrongly_clears: [
    either(
      "{actor} cleared {target}. Sadly, one was a Fool and the other a vampire.",
      "{actor} cleared {target}. Sadly, one was a Dreamer and the other a vampire.",
    ),
    either(
      "{actor}, no Seer but a Fool, trusted {target}. A random answer had cleared a vampire.",
      "{actor}, no Seer but a Dreamer, trusted {target}. A random answer had cleared a vampire.",
    ),
    either(
      "The Fool's coin fell badly, and {actor} took the vampire {target} for a friend.",
      "The Dreamer's coin fell badly, and {actor} took the vampire {target} for a friend.",
    ),
  ],
  medium_vampire: [
    "{actor} called up the ghost of {target}, and it confessed: a vampire.",
    "The dead cannot lie to a Medium: {actor} learned that {target} was a vampire.",
    "{actor} listened at the grave of {target}, and heard a vampire's voice.",
  ],
  medium_clear: [
    "{actor} called up the ghost of {target}, and learned its true role: {role}.",
    "The dead cannot lie to a Medium. {target} whispered the truth to {actor}: {role}.",
    "{actor} listened at the grave of {target}. There lay the {role}.",
  ],
});
