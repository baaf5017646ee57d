import { atWork, tonedWords } from "../../../../platform/i18n/wording";
import { Scene } from "../../../../screens/player/scenes/Scene";
import { Stamp } from "../../art/Stamp";
import { ballotNames } from "../../terms";
import { newestFirst } from "../../view";
import type { Seat } from "../seat";
import { Nameplate } from "./Announcements";

const texts = tonedWords(
  (either) => ({
    title: "Köy kararını verdi",
    hanged: either(
      "Köy seni astı. Bildiklerin sende kalsın.",
      "Köy seni sürgün etti. Bildiklerin sende kalsın.",
    ),
    jester: "Joker muradına erdi: kişisel zafer!",
  }),
  (either) => ({
    title: "The village has spoken",
    hanged: either(
      "The village has hanged you. Keep what you know to yourself.",
      "The village has banished you. Keep what you know to yourself.",
    ),
    jester: "The Jester got their wish: a victory of their own!",
  }),
);

export function Verdict({ view, me }: Seat) {
  const ruling = newestFirst(view.news).find(({ kind }) => kind === "hanged" || kind === "spared");
  const hanged = ruling?.kind === "hanged";
  const accused = ruling?.seats[0];
  const sentence = atWork() ? "road" : "rope";
  return (
    <Scene motif={hanged ? sentence : "scales"} title={texts().title}>
      {accused && (
        <>
          <Nameplate name={accused.name} role={accused.role} />
          <p class="phone-stamp">
            <Stamp kind={hanged ? "hanged" : "spared"} />
          </p>
        </>
      )}
      {ruling?.tally && (
        <ul class="phone-tally">
          {(["hang", "spare", "abstain"] as const).map((ballot) => (
            <li key={ballot}>
              <b>{ruling.tally?.[ballot]}</b> {ballotNames()[ballot]}
            </li>
          ))}
        </ul>
      )}
      {accused?.jester_won && <p>{texts().jester}</p>}
      {hanged && accused?.id === me.seat?.id && !accused?.jester_won && (
        <p class="phone-fate">{texts().hanged}</p>
      )}
    </Scene>
  );
}
