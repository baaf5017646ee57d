import { inGroups } from "../../../../platform/net/reading";
import { Chips } from "../../../../screens/player/Mates";
import { Scene } from "../../../../screens/player/scenes/Scene";
import { t as autopilot } from "../../autopilot/locales";
import { introduced } from "../../terms";
import { newestFirst } from "../../view";
import { t } from "../locales";
import type { Seat } from "../seat";
import { Nameplate } from "./Announcements";
import "./scenes.css";

const MOST_WRIT_LARGE = 3;

export function Morning({ view, me, phase }: Seat) {
  const dawn = newestFirst(view.news).find((news) => news.kind === "dawn" && news.round === phase.round);
  const dead = dawn?.seats ?? [];
  const next = phase.autopilot && view.card?.alive && <p>{autopilot("morning")}</p>;
  if (dead.length === 0) {
    return (
      <Scene
        motif="sunrise"
        title={t("morning.nobody")}
        text={phase.truce ? t("morning.truce") : t("morning.quiet")}
      >
        {next}
      </Scene>
    );
  }
  return (
    <Scene motif="grave" title={dead.length > 1 ? t("morning.manyDead") : t("morning.dead")}>
      {dead.length > MOST_WRIT_LARGE ? (
        <Chips label={t("morning.toll", { count: dead.length })} chips={dead.map(introduced)} />
      ) : (
        dead.map((house) => <Nameplate key={house.id} name={house.name} role={house.role} />)
      )}
      {dead.some(({ id }) => id === me.seat?.id) && (
        <p class="phone-fate">{inGroups(view) ? t("morning.yourGroup") : t("morning.you")}</p>
      )}
      {next}
    </Scene>
  );
}
