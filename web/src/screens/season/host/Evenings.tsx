import { Plus, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { myRooms } from "../../../platform/net/api";
import { useApi } from "../../../platform/net/query";
import type { OwnEvening, OwnSeason } from "../../../protocol";
import { day, dayAndTime } from "../../host/account/dates";
import { useRequest } from "../../host/account/useRequest";
import { Ask } from "../../site/Ask";
import { change, reload, useSeasons } from "../api";
import { t } from "../locales";

export function Evenings({ season: { card, evenings } }: { season: OwnSeason }) {
  const [leaving, setLeaving] = useState<OwnEvening | null>(null);
  const request = useRequest();
  const taken = [...card.rooms, ...(useSeasons().data?.value ?? []).flatMap(({ rooms }) => rooms)];
  const rooms = useApi(["rooms", "mine"], myRooms).data?.value;
  const free = rooms?.filter(({ id, duty }) => duty === "owner" && !taken.includes(id));
  return (
    <>
      {evenings.length > 0 && (
        <section class="desk-card">
          <h2>{t("list.evenings", { evenings: evenings.length })}</h2>
          <ol class="desk-rows">
            {evenings.map((evening) => (
              <li key={evening.room} class="desk-row">
                <span class="desk-grow">
                  {day(evening.at)} {evening.name && `· ${evening.name}`}
                  <span class="desk-hint">
                    {t("evenings.results", { results: evening.results })}{" "}
                    {evening.aged && `· ${t("evenings.aged")}`}
                  </span>
                </span>
                <button
                  type="button"
                  class="button quiet"
                  aria-label={`${t("evenings.remove")}: ${day(evening.at)} ${evening.name}`}
                  onClick={() => setLeaving(evening)}
                >
                  <X />
                </button>
              </li>
            ))}
          </ol>
          <p class="desk-hint">{t("evenings.ageing")}</p>
        </section>
      )}
      <section class="desk-card">
        <h2>{t("evenings.addTitle")}</h2>
        {request.refusal}
        {free?.length === 0 && <p class="desk-hint">{t("evenings.noRooms")}</p>}
        <ul class="desk-rows">
          {free?.map((room) => (
            <li key={room.id} class="desk-row">
              <span class="desk-grow">
                {room.name || room.code} <span class="desk-hint">{dayAndTime(room.opened_at)}</span>
              </span>
              <button
                type="button"
                class="button"
                aria-label={`${t("evenings.add")}: ${room.name || room.code}`}
                onClick={() => request.run(change("PUT", card.id, `/evenings/${room.id}`), reload)}
              >
                <Plus />
              </button>
            </li>
          ))}
        </ul>
      </section>
      {leaving && (
        <Ask
          title={t("evenings.remove")}
          verb={t("evenings.removeVerb")}
          danger
          send={() => change("DELETE", card.id, `/evenings/${leaving.room}`)}
          onDone={reload}
          onClose={() => setLeaving(null)}
        >
          <p>{t(leaving.aged ? "evenings.lost" : "evenings.kept", { day: day(leaving.at) })}</p>
        </Ask>
      )}
    </>
  );
}
