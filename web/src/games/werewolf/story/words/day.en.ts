import type { Either } from "../../../../platform/i18n/wording";

export const dayEn = (either: Either) => ({
  hanged_vampire: [
    either(
      "By {hang} to {spare} the village hanged {target}, and it was right: a vampire.",
      "By {hang} to {spare} the village banished {target}, and it was right: a vampire.",
    ),
    "{target} pleaded well, but the vote went {hang} to {spare}. One vampire fewer.",
    either(
      "The majority pointed at {target}, and there was a vampire at the end of the rope.",
      "The majority pointed at {target}, and it was a vampire who took the road.",
    ),
  ],
  hanged_jester: [
    either(
      "By {hang} to {spare} the village hanged {target}, who laughed all the way: the Jester.",
      "By {hang} to {spare} the village banished {target}, who laughed all the way: the Jester.",
    ),
    either(
      "The vote went {hang} to {spare} and {target} hanged, just as the Jester had hoped.",
      "The vote went {hang} to {spare} and {target} was banished, just as the Jester had hoped.",
    ),
    "The majority fell for the act. {target} was no vampire, but the Jester.",
  ],
  hanged_innocent: [
    either(
      "By {hang} to {spare} the village hanged {target}, an innocent {role}.",
      "By {hang} to {spare} the village banished {target}, an innocent {role}.",
    ),
    either(
      "{target} could not win them over. The vote went {hang} to {spare}, and an innocent hanged.",
      "{target} could not win them over. The vote went {hang} to {spare}, and an innocent had to go.",
    ),
    either(
      "The majority suspected {target}, and was wrong. The village hanged one of its own.",
      "The majority suspected {target}, and was wrong. The village banished one of its own.",
    ),
  ],
  spared_vampire: [
    "By {spare} to {hang} the village spared {target}, and a vampire strolled home.",
    either(
      "{target} spoke so well that the majority believed it. A vampire slipped the rope.",
      "{target} spoke so well that the majority believed it. A vampire got to stay.",
    ),
    "The vote went {spare} to {hang} for {target}. The village had let a vampire go.",
  ],
  spared_jester: [
    "By {spare} to {hang} the village spared {target}. The Jester was not grateful.",
    either(
      "{target} tried hard to be hanged, but the majority did not fall for the Jester.",
      "{target} tried hard to be banished, but the majority did not fall for the Jester.",
    ),
    "The vote went {spare} to {hang} and {target} lived, to the Jester's great regret.",
  ],
  spared_innocent: [
    "By {spare} to {hang} the village spared {target}, and rightly: an innocent.",
    "{target} spoke up and the majority listened. An innocent walked free.",
    "The vote went {spare} to {hang} for {target}. This time the village was just.",
  ],
  tied: [
    "The vote on {target} was tied at {hang} each, so the village voted again.",
    "{target} split the village down the middle, and the vote began afresh.",
    "The scales stood level, {hang} to {spare}. {target} had to wait for another vote.",
  ],
  tied_silent: [
    either(
      "Nobody voted to hang {target}, and nobody to spare. The vote was held again.",
      "Nobody voted to banish {target}, and nobody to spare. The vote was held again.",
    ),
    "Nobody took a side, so {target} had to wait for another vote.",
    "The square was silent. Nil to nil is a tie too, so {target} faced a new vote.",
  ],
  shot_vampire: [
    either(
      "With a Hunter's last breath, {actor} shot {target}. Dead centre: a vampire!",
      "With a Hunter's parting arrow, {actor} shot {target}. Dead centre: a vampire!",
    ),
    "{actor} did not go alone: the last shot took the vampire {target} along.",
    "{actor} had one shot left, aimed it at {target}, and brought down a vampire.",
  ],
  shot_hunter: [
    "{actor} shot {target}, who was a Hunter too, and had a last shot in turn.",
    "Hunter shot Hunter: felled by {actor}, {target} reached for a weapon.",
    "{actor} took aim at {target}. Another Hunter down meant another shot to come.",
  ],
  shot_jester: [
    either(
      "{actor} spent the last shot on {target}. A Jester who is not hanged wins nothing.",
      "{actor} spent the last shot on {target}. A Jester who is not banished wins nothing.",
    ),
    either(
      "{target} hoped for the rope and was shot by {actor}. No victory for this Jester.",
      "{target} had packed for the road, and was shot by {actor}. No victory for this Jester.",
    ),
    "{actor}, the Hunter, took {target} along, and cut the Jester's act short.",
  ],
  shot_innocent: [
    either(
      "With a Hunter's last breath, {actor} shot {target}. Alas, an innocent.",
      "With a Hunter's parting arrow, {actor} shot {target}. Alas, an innocent.",
    ),
    "{actor} saved the last shot for {target}, and hit one of the village's own.",
    "{actor} did not go alone: the last shot found {target}, who had done no wrong.",
  ],
  shot_held: [
    "{actor} chose nobody for the last shot, and the weapon fell unfired.",
    "{actor}, the Hunter, took aim but never fired. Nobody was hit.",
    "{actor} let the last shot go unused, and went alone.",
  ],
  removal: [
    "The moderator took {target} out of the game, and one more window went dark.",
    "By the moderator's decision, {target} left the village.",
    "Here the tale of {target} ends: removed from the game by the moderator.",
  ],
  jester_won: [
    either(
      "{target} had the last laugh: a Jester who is hanged wins a game of one.",
      "{target} had the last laugh: a Jester who is banished wins a game of one.",
    ),
    either(
      "{target} wanted the rope all along. The hanged Jester takes a personal victory.",
      "{target} wanted out all along. The banished Jester takes a personal victory.",
    ),
    either(
      "The village gave {target} just what a Jester needs to win: a hanging.",
      "The village gave {target} just what a Jester needs to win: banishment.",
    ),
  ],
  quiet: [
    either(
      "Much was said and nothing decided, so nobody hanged that day.",
      "Much was said and nothing decided, so nobody was banished that day.",
    ),
    either(
      "No vote came to a verdict, and the gallows stood empty.",
      "No vote came to a verdict, and the village gate stayed shut.",
    ),
    "Tea was drunk and suspicions were weighed, but nobody was sentenced.",
  ],
  village: [
    "The last vampire has fallen. Tonight the village sleeps with its doors unlocked.",
    "Not one vampire is left, and the lanterns are lit for a feast.",
    "With the last of the vampires gone, the sun rose on the village.",
  ],
  vampires: [
    "The village outnumbers the vampires no more. No morning will come here again.",
    "Too few were left to resist, and the lanterns went out one by one.",
    "The village lost its majority. Now vampires sleep under these roofs.",
  ],
  early: [
    "The moderator ended the game early, so this story has no winner.",
    "The curtain fell early. A game left unfinished is won by nobody.",
    "The game stopped short of its end, and the reckoning must wait for another night.",
  ],
});
