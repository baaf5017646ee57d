import { Plus, Trophy, Tv, UsersRound } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Matching, RoomSeason } from "../../../protocol";
import { useRequest } from "../../host/account/useRequest";
import { Action } from "../../host/controls/Action";
import { useDesk } from "../../host/useDesk";
import { change, reload, useSeasonApi, useSeasons } from "../api";
import { t } from "../locales";
import { SeasonSheet } from "./SeasonSheet";

const RECENT = 4;

/** On the desk: puts the evening into a season, and the season's table on the TV. */
export function SeasonCard() {
  const { room, view } = useDesk();
  const answer = useSeasonApi<RoomSeason | null>(`rooms/${room.id}/season`).data;
  const season = answer?.value;
  if (!answer || (!season && view.post?.duty !== "owner" && !view.show?.season)) return null;
  return (
    <section class="desk-card" aria-label={t("card.title")}>
      <h2>{season ? t("card.named", { name: season.name }) : t("card.title")}</h2>
      {season || view.show?.season ? <InSeason id={season?.id ?? null} /> : <Joining />}
    </section>
  );
}

function InSeason({ id }: { id: string | null }) {
  const desk = useDesk();
  const shown = Boolean(desk.view.show?.season);
  // The revision makes it ask again after each game.
  const path = id && `seasons/${id}/regulars?revision=${desk.view.evening?.revision}`;
  const suggested = useSeasonApi<Matching>(path).data?.value?.suggested;
  const request = useRequest();
  return (
    <>
      {id && !!suggested && (
        <Action
          icon={UsersRound}
          label={t("card.match", { suggested })}
          onClick={() => request.run(change("POST", id, "/merges/suggested"), reload)}
        />
      )}
      {request.refusal}
      <Action
        icon={Tv}
        label={shown ? t("card.hide") : t("card.show")}
        onClick={() => desk.send({ type: "show_season", shown: !shown })}
      />
      {id && (
        <a class="button quiet" href={`/seasons/${id}`} target="_blank" rel="noopener">
          <Trophy size="1.25em" />
          {t("card.open")}
        </a>
      )}
    </>
  );
}

function Joining() {
  const { room } = useDesk();
  const seasons = useSeasons().data?.value;
  const [opening, setOpening] = useState(false);
  const request = useRequest();
  const join = ({ id }: { id: string }) => request.run(change("PUT", id, `/evenings/${room.id}`), reload);
  return (
    <>
      <p class="desk-hint">{t("card.hint")}</p>
      {seasons?.slice(0, RECENT).map((card) => (
        <Action
          key={card.id}
          icon={Trophy}
          label={t("card.join", { name: card.name })}
          onClick={() => join(card)}
        />
      ))}
      {request.refusal}
      <Action kind="quiet" icon={Plus} label={t("list.open")} onClick={() => setOpening(true)} />
      {opening && <SeasonSheet onClose={() => setOpening(false)} onOpened={join} />}
    </>
  );
}
