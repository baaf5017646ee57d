import { words } from "../../../../platform/i18n/language";
import { inGroups } from "../../../../platform/net/reading";
import { Scene } from "../../../../screens/player/scenes/Scene";
import { newestFirst } from "../../view";
import type { Seat } from "../seat";
import { Nameplate } from "./Announcements";

const texts = words(
  {
    nobody: "Bu gece kimse ölmedi",
    quiet: "Bütün kapılar açıldı. Şimdilik.",
    truce: "Ateşkes bitti. Bundan sonraki gecelerde kimse güvende değil.",
    dead: "Sabaha çıkamadı",
    manyDead: "Sabaha çıkamadılar",
    you: "Bu gece öldün. Bildiklerin sende kalsın.",
    yourGroup: "Grubun bu gece öldü. Bildikleriniz sizde kalsın.",
  },
  {
    nobody: "Nobody died last night",
    quiet: "Every door has opened. For now.",
    truce: "The truce is over. From the next night on, nobody is safe.",
    dead: "Did not see the morning",
    manyDead: "They did not see the morning",
    you: "You died last night. Keep what you know to yourself.",
    yourGroup: "Your group died last night. Keep what you know to yourselves.",
  },
);

export function Morning({ view, me, phase }: Seat) {
  const dawn = newestFirst(view.news).find((news) => news.kind === "dawn" && news.round === phase.round);
  const dead = dawn?.seats ?? [];
  if (dead.length === 0) {
    return (
      <Scene motif="sunrise" title={texts().nobody} text={phase.truce ? texts().truce : texts().quiet} />
    );
  }
  return (
    <Scene motif="grave" title={dead.length > 1 ? texts().manyDead : texts().dead}>
      {dead.map((house) => (
        <Nameplate key={house.id} name={house.name} role={house.role} />
      ))}
      {dead.some(({ id }) => id === me.seat?.id) && (
        <p class="phone-fate">{inGroups(view) ? texts().yourGroup : texts().you}</p>
      )}
    </Scene>
  );
}
