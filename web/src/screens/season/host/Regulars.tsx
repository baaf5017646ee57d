import { BadgeCheck, Check, CheckCheck, ChevronRight } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Matching, OwnSeason, Regular } from "../../../protocol";
import { useRequest } from "../../host/account/useRequest";
import { Action } from "../../host/controls/Action";
import { Answer } from "../../site/Answer";
import { change, reload } from "../api";
import { t } from "../locales";
import { usePaged } from "../usePaged";
import { Appearances } from "./Appearances";
import { RegularSheet } from "./RegularSheet";
import "./Regulars.css";

/** Who is who: namesakes to match with a tap, and everyone to merge or split by hand. */
export function Regulars({ season }: { season: OwnSeason }) {
  const { list, searched, field, pager } = usePaged<Matching>(`seasons/${season.card.id}/regulars`);
  const [chosen, choose] = useState<Regular | null>(null);
  return (
    <Answer to={list}>
      {(matching) => (
        <>
          {matching.suggested > 0 && <Suggestions season={season} matching={matching} />}
          <section class="desk-card">
            <h2>{t("regulars.title")}</h2>
            <p class="desk-hint">{t("regulars.hint")}</p>
            {field}
            {matching.count === 0 && <p>{searched ? t("paged.none") : t("ranking.empty")}</p>}
            <ul class="season-regulars">
              {matching.regulars.map((regular) => (
                <li key={regular.id}>
                  <button type="button" class="desk-row" onClick={() => choose(regular)}>
                    <span class="desk-grow">
                      <bdi>{regular.name}</bdi>
                      <span class="desk-hint">
                        {t("list.evenings", { evenings: regular.appearances.length })}
                      </span>
                    </span>
                    {regular.signed_in && (
                      <BadgeCheck color="var(--sage)" role="img" aria-label={t("regulars.signedIn")} />
                    )}
                    <ChevronRight />
                  </button>
                </li>
              ))}
            </ul>
            {pager}
          </section>
          {chosen && <RegularSheet season={season} regular={chosen} onClose={() => choose(null)} />}
        </>
      )}
    </Answer>
  );
}

function Suggestions({ season, matching }: { season: OwnSeason; matching: Matching }) {
  const request = useRequest();
  const post = (path: string, group?: Regular[]) =>
    request.run(
      change("POST", season.card.id, path, group && { regulars: group.map(({ id }) => id) }),
      reload,
    );
  return (
    <section class="desk-card">
      <h2>{t("suggestions.title")}</h2>
      {request.refusal}
      {matching.suggested > 1 && (
        <Action
          kind="primary"
          icon={CheckCheck}
          label={t("suggestions.all", { suggested: matching.suggested })}
          onClick={() => post("/merges/suggested")}
        />
      )}
      <ul class="season-regulars">
        {matching.suggestions.map((group) => (
          <li key={group[0]?.id} class="season-suggestion">
            <div>
              {group.map((regular) => (
                <Appearances key={regular.id} season={season} regular={regular} />
              ))}
            </div>
            <div class="desk-buttons">
              <Action icon={Check} label={t("suggestions.same")} onClick={() => post("/merges", group)} />
              <Action
                kind="quiet"
                label={t("suggestions.others")}
                onClick={() => post("/namesakes", group)}
              />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
