import type { Me, VillagesView } from "../../../../protocol";
import { Chips } from "../../../../screens/player/Mates";
import { Scene } from "../../../../screens/player/scenes/Scene";
import { isNumbered } from "../view";
import { t } from "./locales";
import "./FindTable.css";

/** Where to sit, writ large enough to be held up to those who are looking for the same table. */
export function FindTable({ view, me }: { view: VillagesView; me: Me }) {
  const { own_table: table, phase } = view;
  if (!table) {
    const why = phase?.finalists ? "audience" : "unseated";
    return <Scene motif="lantern" title={t(`${why}.title`)} text={t(`${why}.text`)} />;
  }
  const mates = table.mates.filter(({ id }) => id !== me.id).map(({ name }) => name);
  return (
    <Scene
      motif={phase?.finalists ? "lantern" : "square"}
      title={phase?.finalists ? t("finalist.title") : t("table.title")}
    >
      {!phase?.finalists && (
        <p class="phone-table-sign">
          {isNumbered(view) && <b>{table.number}</b>} <bdi>{table.name}</bdi>
        </p>
      )}
      <p class="muted">{phase?.finalists ? t("finalist.text") : t("table.text")}</p>
      {mates.length > 0 && <Chips label={t("table.mates")} chips={mates} />}
    </Scene>
  );
}
