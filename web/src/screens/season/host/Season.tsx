import { CalendarDays, ListOrdered, Pencil, Share2, Sparkles, UsersRound } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Matching, OwnSeason } from "../../../protocol";
import { useFragment } from "../../host/account/useFragment";
import { Answer } from "../../site/Answer";
import { useSeasonApi } from "../api";
import { t } from "../locales";
import { Ranking } from "../Ranking";
import { Evenings } from "./Evenings";
import { Regulars } from "./Regulars";
import { SeasonSheet } from "./SeasonSheet";
import { Sharing } from "./Sharing";
import "./Season.css";

const PARTS = [
  { name: "table", icon: ListOrdered, Part: Table },
  { name: "evenings", icon: CalendarDays, Part: Evenings },
  { name: "regulars", icon: UsersRound, Part: Regulars },
  { name: "sharing", icon: Share2, Part: Sharing },
] as const;

export function Season({ id }: { id: string }) {
  const asked = useSeasonApi<OwnSeason>(`seasons/${id}`);
  const [fragment] = useFragment();
  const [changing, setChanging] = useState(false);
  const part = PARTS.find(({ name }) => fragment.has(name)) ?? PARTS[0];
  return (
    <Answer to={asked}>
      {(season) => (
        <>
          <div class="desk-line">
            <h1 class="desk-grow">{season.card.name}</h1>
            <button
              type="button"
              class="button"
              aria-label={t("form.change")}
              onClick={() => setChanging(true)}
            >
              <Pencil size={20} />
            </button>
          </div>
          <nav class="season-parts" aria-label={t("parts.label")}>
            {PARTS.map(({ name, icon: Icon }) => (
              <a key={name} class="button" href={`#${name}`} aria-current={name === part.name && "page"}>
                <Icon size={20} />
                {t(`parts.${name}`)}
              </a>
            ))}
          </nav>
          <part.Part season={season} />
          {changing && <SeasonSheet card={season.card} onClose={() => setChanging(false)} />}
        </>
      )}
    </Answer>
  );
}

function Table({ season: { card } }: { season: OwnSeason }) {
  const suggested = useSeasonApi<Matching>(`seasons/${card.id}/regulars`).data?.value?.suggested;
  return (
    <>
      {!!suggested && (
        <a class="desk-row roomy desk-pending" href="#regulars">
          <Sparkles />
          {t("suggestions.waiting", { suggested })}
        </a>
      )}
      <Ranking path={`seasons/${card.id}/table`} empty={<p class="desk-card">{t("ranking.empty")}</p>} />
    </>
  );
}
