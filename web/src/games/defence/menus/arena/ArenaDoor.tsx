import { markIcon } from "../../art/icons";
import { Picture } from "../../art/Picture";
import { addressOf } from "../places";
import { useOwnLobby } from "./api";
import { t } from "./locales";
import "./ArenaDoor.css";

/** On the home: the way to the arena, or back to the player's party. */
export function ArenaDoor() {
  const lobby = useOwnLobby()?.value;
  const place = lobby?.playing ? "match" : "arena";
  return (
    <a class="arena-door menus-board menus-pressable" href={addressOf(place, lobby?.code)}>
      <Picture of={markIcon("shield")} />
      {t("title")}
      <small>{lobby ? t(`door.${place}`) : t("door.none")}</small>
    </a>
  );
}
