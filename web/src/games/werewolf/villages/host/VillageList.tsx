import { ChevronRight, Crown, Skull, WifiOff } from "lucide-preact";
import type { House } from "../../../../protocol";
import { Action } from "../../../../screens/host/controls/Action";
import { DeskSheet } from "../../../../screens/host/overlays/DeskSheet";
import { newsText } from "../../player/scenes/news";
import { roleName } from "../../terms";
import { latestOf, stateOf } from "../parts/state";
import { titleOf } from "../parts/words";
import { isOver, phaseOf, villagesOf } from "../view";
import { t } from "./locales";
import { useCompere } from "./useCompere";

export function VillageList() {
  const desk = useCompere();
  const { view } = desk;
  const villages = villagesOf(view);
  if (villages.length === 0) return null;
  return (
    <section class="desk-card" aria-label={t("villages")}>
      <h2>{t("villages")}</h2>
      <div class="desk-rows">
        {villages.map((village) => {
          const { id, living, seats, best } = village;
          const { icon: Icon, text } = stateOf(
            village,
            latestOf(view.village_news?.[id], phaseOf(view).round),
          );
          const away = (view.village_houses?.[id] ?? []).filter(
            (house) => house.alive && view.offline?.includes(house.id),
          );
          return (
            <button
              key={id}
              type="button"
              class="desk-row roomy"
              onClick={() => desk.open(<VillageSheet table={id} />)}
            >
              <Icon color="var(--amber)" aria-hidden="true" />
              <span class="desk-grow">
                <bdi>{titleOf(village, view)}</bdi>{" "}
                <span class="desk-hint">{best ? `${text} · ${t("best", { name: best.name })}` : text}</span>
              </span>
              {away.length > 0 && !isOver(village) && (
                <span class="desk-tag">
                  <WifiOff size={16} role="img" aria-label={t("offline")} /> {away.length}
                </span>
              )}{" "}
              {living}/{seats}
              <ChevronRight size={18} aria-hidden="true" />
            </button>
          );
        })}
      </div>
    </section>
  );
}

/** Only what the TV knows: the compère is told no role. */
function VillageSheet({ table }: { table: string }) {
  const desk = useCompere();
  const { view } = desk;
  const village = view.villages?.[table];
  if (!village) return null;
  const playing = !isOver(village) && village.phase !== "gathering";
  const remove = ({ id, name }: House) =>
    desk.closeAfter(
      desk.confirm({
        title: t("removing.title", { name }),
        body: t("removing.body"),
        verb: t("removing.verb"),
        danger: true,
        command: { type: "remove_seat", seat: id },
      }),
    );
  return (
    <DeskSheet title={titleOf(village, view)}>
      {view.village_news?.[table]?.map((news) => (
        <p key={news.index} class="desk-hint">
          {newsText(news)}
        </p>
      ))}
      <ul class="desk-rows">
        {view.village_houses?.[table]?.map((house) => (
          <li key={house.id} class="desk-row">
            <span class="desk-grow">
              <bdi>{house.name}</bdi> {house.role && <span class="desk-hint">{roleName(house.role)}</span>}
            </span>
            {house.id === village.best?.id && (
              <Crown size={18} role="img" aria-label={t("best", { name: house.name })} />
            )}
            {view.offline?.includes(house.id) && <WifiOff size={18} role="img" aria-label={t("offline")} />}
            {!house.alive && <Skull size={18} role="img" aria-label={t("dead")} />}
            {house.alive && playing && (
              <Action
                kind="quiet"
                label={t("removing.verb")}
                about={house.name}
                onClick={() => remove(house)}
              />
            )}
          </li>
        ))}
      </ul>
    </DeskSheet>
  );
}
