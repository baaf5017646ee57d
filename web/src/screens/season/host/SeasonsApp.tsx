import { ChevronRight, Plus, Trophy } from "lucide-preact";
import { useState } from "preact/hooks";
import { navigate } from "../../../platform/ui/history";
import { SignedInPage } from "../../host/account/SignedInPage";
import { Action } from "../../host/controls/Action";
import { Answer } from "../../site/Answer";
import { useSeasons } from "../api";
import { t } from "../locales";
import { Season } from "./Season";
import { SeasonSheet } from "./SeasonSheet";

/** A host's seasons, or one of them. */
export function SeasonsApp({ season }: { season?: string }) {
  const back = season
    ? { href: "/seasons", label: t("list.title") }
    : { href: "/host", label: t("list.back") };
  return (
    <SignedInPage back={back}>{season ? <Season id={encodeURIComponent(season)} /> : <List />}</SignedInPage>
  );
}

function List() {
  const seasons = useSeasons();
  const [opening, setOpening] = useState(false);
  return (
    <>
      <h1>{t("list.title")}</h1>
      <p class="muted">{t("list.about")}</p>
      <Answer to={seasons}>
        {(cards) => (
          <ul class="desk-rows">
            {cards.map(({ id, name, rooms }) => (
              <li key={id}>
                <a class="desk-row roomy" href={`/seasons/${id}`}>
                  <Trophy color="var(--amber)" />
                  <span class="desk-grow">
                    {name} <span class="desk-hint">{t("list.evenings", { evenings: rooms.length })}</span>
                  </span>
                  <ChevronRight />
                </a>
              </li>
            ))}
          </ul>
        )}
      </Answer>
      <Action kind="primary" icon={Plus} label={t("list.open")} onClick={() => setOpening(true)} />
      {opening && (
        <SeasonSheet
          onClose={() => setOpening(false)}
          onOpened={({ id }) => navigate(`/seasons/${id}#evenings`)}
        />
      )}
    </>
  );
}
