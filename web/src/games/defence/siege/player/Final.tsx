import { useEffect, useState } from "preact/hooks";
import { reducedMotion } from "../../../../platform/ui/motion";
import type { SeatedProps } from "../../../../screens/player/Seated";
import { Scene } from "../../../../screens/player/scenes/Scene";
import { Evening } from "../../../../screens/player/standings/Evening";
import { OwnEvening } from "../../../../screens/player/standings/OwnEvening";
import type { PlayerReport } from "../../protocol";
import { t as partText } from "../parts/locales";
import { Podium } from "../parts/Podium";
import { unveiledAt } from "../parts/timing";
import { figure } from "../parts/words";
import { asSiege } from "../view";
import { t } from "./locales";
import "./Final.css";

/** The table's place and the guest's `own` part in it. It keeps the winner back for as long as the TV does. */
export function Final({ view, own }: SeatedProps & { own?: PlayerReport }) {
  const { team, podium = [], game } = asSiege(view);
  const [told, setTold] = useState(reducedMotion.value || podium.length === 0);
  useEffect(() => {
    const timer = setTimeout(() => setTold(true), unveiledAt(1));
    return () => clearTimeout(timer);
  }, []);
  if (!told) return <Scene motif="scales" title={partText("suspense")} />;

  const title = !team?.score
    ? partText("over")
    : team.rank === 1
      ? t("final.won")
      : t("final.came", { place: t("ordinal", { rank: team.rank }) });
  const Standings = view.customs?.board_on_phones ? Evening : OwnEvening;
  return (
    <Scene
      motif={team?.score && team.rank === 1 ? "sunrise" : "shield"}
      title={title}
      text={team && t("final.table", { name: team.name, score: team.score, falls: team.falls })}
    >
      {own && <OwnPart of={own} />}
      {podium.length > 0 && (
        <div class="siege-hand-podium">
          <Podium of={podium} still />
        </div>
      )}
      {game && <Standings view={view} />}
      <small class="muted">{t("final.stay")}</small>
    </Scene>
  );
}

const sum = (byKind: Record<string, number>) => Object.values(byKind).reduce((all, one) => all + one, 0);

function OwnPart({ of }: { of: PlayerReport }) {
  const feats = [
    ["built", of.built],
    ["kills", sum(of.kills)],
    ["damage", sum(of.damage)],
  ] as const;
  return (
    <section class="phone-stack" aria-label={t("final.own")}>
      <h2 class="phone-label">{t("final.own")}</h2>
      <ul class="phone-tally">
        {feats.map(([feat, count]) => (
          <li key={feat}>
            <b>{figure(count)}</b> {partText(`feats.${feat}`, { count })}
          </li>
        ))}
      </ul>
    </section>
  );
}
