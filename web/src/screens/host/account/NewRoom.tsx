import { Check, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { Vignette } from "../../../platform/art/Vignette";
import { openRoom } from "../../../platform/net/api";
import type { RoomCard } from "../../../protocol";
import { allGames, firstGame } from "../../registry";
import { TextLine } from "../controls/TextLine";
import { hostPartOf } from "../hostPart";
import { t } from "../locales";
import { NEW_ROOM } from "../Tabs";
import { useRequest } from "./useRequest";
import "./NewRoom.css";

/** Enough for a game that is played while a hall fills. */
const USUAL_CAPACITY = 200;

function GameEmblem({ game }: { game: string }) {
  const Emblem = hostPartOf(game).newRoom?.Emblem;
  return Emblem ? <Emblem /> : <Vignette motif="lantern" />;
}

export function NewRoom() {
  const [chosen, choose] = useState(firstGame().id);
  const { capacity = USUAL_CAPACITY, opensAtSetup } = hostPartOf(chosen).newRoom ?? {};
  const [name, setName] = useState("");
  const request = useRequest();
  const enter = (room: RoomCard) => location.assign(`/host/${room.code}${opensAtSetup ? NEW_ROOM : ""}`);

  return (
    <>
      <fieldset class="desk-playbills" aria-label={t("newRoom.which")}>
        {allGames().map(({ id: game, names }) => (
          <label key={game}>
            <input type="radio" name="game" checked={game === chosen} onChange={() => choose(game)} />
            <span>
              <Check class="desk-playbill-tick" size={24} strokeWidth={3} />
              <GameEmblem game={game} />
              {names().title}
            </span>
          </label>
        ))}
      </fieldset>
      <p class="desk-hint">{t("newRoom.advice")}</p>
      <TextLine label={t("roomName.optional")} value={name} onChange={setName} />
      {request.refusal}
      <button
        type="button"
        class="button primary"
        disabled={request.busy}
        onClick={() => request.run(openRoom(capacity, chosen, name), enter)}
      >
        <Plus />
        {t("newRoom.open")}
      </button>
    </>
  );
}
