import { ListChecks, PencilLine } from "lucide-preact";
import { useState } from "preact/hooks";
import { language } from "../../../../platform/i18n/language";
import { refusalTexts } from "../../../../platform/i18n/refusals";
import { refresh, useApi } from "../../../../platform/net/query";
import type { Selection, SetCard } from "../../../../protocol";
import { useRequest } from "../../../../screens/host/account/useRequest";
import { useDesk } from "../../../../screens/host/useDesk";
import { t as quizText } from "../../locales";
import { loadSet, mySets, setsPage } from "../../sets/api";
import { ImportButton } from "../../sets/ImportButton";
import { isBank, SelectionSheet } from "../../sets/SelectionSheet";
import { t } from "../locales";

import "./SetChooser.css";

type Chosen = Pick<SetCard, "id" | "title" | "count">;

/** The host's sets and the starters. The server hands the chosen one to the room, so its key never comes here. */
export function SetChooser() {
  const desk = useDesk();
  const request = useRequest();
  const sets = useApi(["sets", "mine"], mySets).data;
  const [selecting, setSelecting] = useState<Chosen | null>(null);
  const load = ({ id }: Chosen, selection?: Selection) =>
    request.run(loadSet(id, desk.room.id, selection), () => {
      setSelecting(null);
      desk.close();
    });
  const take = (set: Chosen) => (isBank(set) ? setSelecting(set) : load(set));
  const foreign = ({ starter }: SetCard) => Number(starter !== null && starter !== language.value);
  return (
    <>
      <p class={sets?.refusal ? "refusal" : "desk-hint"}>
        {!sets
          ? t("setChooser.loading")
          : sets.refusal
            ? refusalTexts()[sets.refusal]
            : t("setChooser.choose")}
      </p>
      <ul class="desk-rows quiz-desk-sets" aria-label={t("setChooser.sets")}>
        {[...(sets?.value ?? [])]
          .sort((a, b) => foreign(a) - foreign(b))
          .map((set) => (
            <li key={set.id}>
              <button type="button" class="desk-row" disabled={request.busy} onClick={() => take(set)}>
                <span class="desk-grow">
                  {set.title}{" "}
                  {set.starter && <small class="desk-hint">{t(`setChooser.starters.${set.starter}`)}</small>}
                </span>{" "}
                <span class="desk-tag">{quizText("terms.questions", { count: set.count })}</span>
              </button>
              <button
                type="button"
                class="button"
                aria-label={t("setChooser.some", { title: set.title })}
                onClick={() => setSelecting(set)}
              >
                <ListChecks aria-hidden="true" />
              </button>
            </li>
          ))}
      </ul>
      {selecting ? (
        <SelectionSheet
          set={selecting}
          busy={request.busy}
          onChoose={(selection) => load(selecting, selection)}
          onClose={() => setSelecting(null)}
        >
          {request.refusal}
        </SelectionSheet>
      ) : (
        request.refusal
      )}
      <ImportButton
        onSaved={(set) => {
          refresh("sets");
          take({ ...set, count: set.questions.length });
        }}
      />
      <a class="button" href={setsPage(desk.room.code)}>
        <PencilLine aria-hidden="true" />
        {t("setChooser.write")}
      </a>
    </>
  );
}
