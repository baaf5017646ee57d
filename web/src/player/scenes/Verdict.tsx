import { Stamp } from "../../art/Stamp";
import { words } from "../../lang/language";
import { ballotNames } from "../../lang/terms";
import { newestFirst } from "../../net/reading";
import type { Seat } from "../seat";
import { Scene } from "./Scene";
import { Nameplate } from "./Tidings";

const texts = words(
  {
    title: "Köy kararını verdi",
    hanged: "Köy seni astı. Bildiklerin sende kalsın.",
    jester: "Joker muradına erdi: kişisel zafer!",
  },
  {
    title: "The village has spoken",
    hanged: "The village has hanged you. Keep what you know to yourself.",
    jester: "The Jester got their wish: a victory of their own!",
  },
);

export function Verdict({ view, me }: Seat) {
  const ruling = newestFirst(view.news).find(({ kind }) => kind === "hanged" || kind === "spared");
  const hanged = ruling?.kind === "hanged";
  const accused = ruling?.seats[0];
  return (
    <Scene motif={hanged ? "rope" : "scales"} title={texts().title}>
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
