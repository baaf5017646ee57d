import { Lightbulb, Lock } from "lucide-preact";
import { medalIcon } from "../../art/icons";
import { Picture } from "../../art/Picture";
import type { Best, CatalogueMap, Difficulty } from "../../protocol";
import { difficultyName, mapFeature, mapName, mapTip, medalName } from "../../texts";
import { t } from "../locales";
import { MapPicture } from "../parts/MapPicture";
import { addressOf } from "../places";
import "./MapCard.css";

interface Props {
  map: CatalogueMap;
  number: number;
  difficulties: Difficulty[];
  bests: Record<string, Best>;
  /** The map that has to be won first. */
  lockedBy?: string;
}

function Record({ difficulty, best }: { difficulty: Difficulty; best?: Best }) {
  const { medal = null, cleared = 0, endless = 0 } = best ?? {};
  const [shown, said] =
    endless > 0
      ? [`∞ +${endless}`, t("campaign.endless", { waves: endless })]
      : [`${cleared}/${difficulty.waves}`, t("campaign.best", { cleared, waves: difficulty.waves })];
  return (
    <li>
      <Picture of={medalIcon(medal ?? "bronze")} class={medal ? undefined : "menus-unearned"} />
      {difficultyName(difficulty.id)}
      <b aria-hidden="true">{shown}</b>
      <span class="visually-hidden">
        {medal && medalName(medal)} {said}
      </span>
    </li>
  );
}

export function MapCard({ map, number, difficulties, bests, lockedBy }: Props) {
  const name = mapName(map.id);
  return (
    <li class={lockedBy ? "menus-map locked menus-board" : "menus-map menus-paper menus-pressable"}>
      <div class="menus-map-picture">
        <MapPicture map={map} />
        <b>{number}</b>
        {lockedBy && <Lock aria-hidden="true" />}
      </div>
      <h2>{lockedBy ? name : <a href={addressOf("team", map.id)}>{name}</a>}</h2>
      <p>{mapFeature(map.id)}</p>
      {lockedBy ? (
        <p class="menus-map-key">{t("campaign.locked", { map: mapName(lockedBy) })}</p>
      ) : (
        <>
          <p class="menus-map-tip muted">
            <Lightbulb aria-hidden="true" />
            {mapTip(map.id)}
          </p>
          <ul class="menus-records">
            {difficulties.map((one) => (
              <Record key={one.id} difficulty={one} best={bests[one.id]} />
            ))}
          </ul>
        </>
      )}
    </li>
  );
}
