import { Download, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { language } from "../../../platform/i18n/language";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { useApi } from "../../../platform/net/query";
import { navigate } from "../../../platform/ui/history";
import { storageOf, unsavedIn } from "../../../screens/host/drafts/unsaved";
import { MOST_IN_SET, MOST_SETS } from "../constants";
import { BLANK, begin, roomCode } from "./address";
import { mySets, templateFile } from "./api";
import type { Draft } from "./draft";
import { questionsOf } from "./draft";
import { Frame } from "./Frame";
import { ImportButton } from "./ImportButton";
import { t } from "./locales";
import { SetTicket } from "./SetTicket";
import { SETS } from "./useEditing";
import "./sets.css";
import "./SetList.css";

/** Every set that a host can use, and the ways to a new one. */
export function SetList({ host }: { host: string }) {
  const [unsaved] = useState(() => unsavedIn<Draft>(storageOf(SETS, host)));
  const listed = useApi(["sets", "mine"], mySets).data;
  const cards = listed?.value ?? [];
  const own = cards.filter((card) => !card.starter);
  const starters = cards.filter((card) => card.starter);
  starters.sort((a, b) => Number(b.starter === language.value) - Number(a.starter === language.value));
  const neverSaved = unsaved.filter(
    (one) => one === unsaved.find(({ id }) => id === one.id) && !own.some(({ id }) => id === one.id),
  );
  const back = roomCode
    ? { href: `/host/${roomCode}`, label: t("setList.desk") }
    : { href: "/host", label: t("setList.rooms") };

  return (
    <Frame title={t("sets.sets")} back={back}>
      <div class="desk-buttons sets-ways">
        <button type="button" class="button primary" onClick={() => begin(BLANK)}>
          <Plus aria-hidden="true" />
          {t("setList.new")}
        </button>
        <ImportButton onSaved={(set) => navigate(`#${set.id}`)} />
      </div>
      {listed?.value ? (
        <>
          <h2>
            {t("setList.own")} <span class="desk-hint">{`${own.length} / ${MOST_SETS}`}</span>
          </h2>
          {own.length + neverSaved.length === 0 && <p class="muted">{t("setList.none")}</p>}
          <ul class="sets-tickets">
            {neverSaved.map(({ id, draft }) => (
              <SetTicket key={id} id={id} title={draft.title} count={questionsOf(draft).length} unsaved />
            ))}
            {own.map((card) => (
              <SetTicket key={card.id} {...card} unsaved={unsaved.some(({ id }) => id === card.id)} />
            ))}
          </ul>
          <h2>{t("setList.starters")}</h2>
          <ul class="sets-tickets">
            {starters.map((card) => (
              <SetTicket key={card.id} {...card} />
            ))}
          </ul>
        </>
      ) : (
        <p role="status">{listed?.refusal ? refusalTexts()[listed.refusal] : t("sets.loading")}</p>
      )}
      <h2>{t("setList.files")}</h2>
      <p class="muted">{t("setList.advice", { mostQuestions: MOST_IN_SET })}</p>
      <div class="desk-buttons">
        {(["xlsx", "csv"] as const).map((format) => (
          <a key={format} class="button" href={templateFile(format, language.value)} download>
            <Download aria-hidden="true" />
            {`${t("setList.template")} (.${format})`}
          </a>
        ))}
      </div>
    </Frame>
  );
}
