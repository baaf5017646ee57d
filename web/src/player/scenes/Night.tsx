import { words } from "../../lang/language";
import type { View } from "../../protocol";
import { Flock } from "../choosing/Flock";
import { Targets } from "../choosing/Targets";
import { PASS } from "../choosing/useChoice";
import { openTargets, type Seat } from "../seat";
import { Scene } from "./Scene";

// Anyone may be looking over a shoulder, so none of these names a role or what it does.
const texts = words(
  {
    title: "Köy uyuyor",
    choose: "Bu gece için birini seç. Sabaha kadar değiştirebilirsin.",
    agreed: (name: string) => `Ortak seçim: ${name}`,
    tied: (names: string) => `Eşitliği bozun: ${names}`,
    extra: "Ek süre.",
    eyes: "Gözlerini kapat",
    classic: "Telefonunu bırak ve moderatörü dinle. Çağrılırsan sessizce gözlerini aç, seçimini işaret et.",
  },
  {
    title: "The village sleeps",
    choose: "Choose someone for tonight. You can change your mind until dawn.",
    agreed: (name: string) => `Shared choice: ${name}`,
    tied: (names: string) => `Break the tie: ${names}`,
    extra: "Extra time.",
    eyes: "Close your eyes",
    classic: "Put your phone down and listen to the moderator. If you are called, open your eyes and point.",
  },
);

export function Night(seat: Seat) {
  const { view, phase } = seat;
  if (phase.classic) return <Scene motif="moon" title={texts().eyes} text={texts().classic} />;
  if (openTargets(view).length === 0) return <Flock view={view} title={texts().title} />;
  const counts = countBites(view);
  const hint = `${view.extra ? texts().extra : ""} ${packHint(view, counts) ?? texts().choose}`;
  return <Targets {...seat} title={texts().title} hint={hint} counts={counts} />;
}

/** How many vampire seats have settled on each target. Who they are stays behind the hold. */
function countBites({ bites = {}, pack = [] }: View): Map<string, number> {
  const counts = new Map<string, number>();
  if (pack.length < 2) return counts;
  for (const target of Object.values(bites)) {
    if (target !== PASS) counts.set(target, (counts.get(target) ?? 0) + 1);
  }
  return counts;
}

function packHint(view: View, counts: Map<string, number>): string | null {
  const most = Math.max(...counts.values());
  const leaders = openTargets(view).filter(({ id }) => counts.get(id) === most);
  if (leaders.length === 0) return null;
  const names = leaders.map(({ name }) => name).join(", ");
  return leaders.length === 1 ? texts().agreed(names) : texts().tied(names);
}
