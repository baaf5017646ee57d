import { ExternalLink, ListFilter } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { refresh, useApi } from "../../../platform/net/query";
import type { QuizItem, Selection } from "../../../protocol";
import { defineShowItem } from "../../../screens/host/hostPart";
import { USUAL_DRAW } from "../constants";
import { mySets } from "../sets/api";
import { isBank, SelectionSheet } from "../sets/SelectionSheet";
import { t } from "./locales";
import { RulesEditor } from "./RuleSwitches";

const described = ({ draw, picks }: Selection) =>
  picks
    ? t("showItem.picked", { questions: picks.length })
    : draw
      ? t("showItem.drawn", { questions: draw })
      : t("showItem.all");

export const showItem = defineShowItem<QuizItem>({
  Editor,
  summary: ({ selection }) => described(selection),
});

function Editor({ settings, onChange }: { settings: QuizItem; onChange(settings: QuizItem): void }) {
  const sets = useApi(["sets", "mine"], mySets).data?.value;
  const chosen = sets?.find(({ id }) => id === settings.set);
  const [selecting, setSelecting] = useState(false);

  // Sets are written in another tab.
  useEffect(() => {
    const look = () => refresh("sets");
    addEventListener("focus", look);
    return () => removeEventListener("focus", look);
  }, []);

  function choose(id: string) {
    const bank = sets?.some((set) => set.id === id && isBank(set));
    onChange({ ...settings, set: id, selection: { draw: bank ? USUAL_DRAW : null, picks: null } });
  }

  return (
    <>
      <label class="desk-labelled">
        {t("showItem.set")}
        <select
          class="field"
          value={chosen?.id ?? ""}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {!chosen && <option value="">{sets && t("showItem.choose")}</option>}
          {sets?.map(({ id, title, count }) => (
            <option key={id} value={id}>{`${title} (${count})`}</option>
          ))}
        </select>
      </label>
      <div class="desk-buttons">
        <button type="button" class="button" disabled={!chosen} onClick={() => setSelecting(true)}>
          <ListFilter size={20} />
          {described(settings.selection)}
        </button>
        <a class="button" href="/sets" target="_blank" rel="noopener">
          <ExternalLink size={20} />
          {t("host.yourSets")}
        </a>
      </div>
      <RulesEditor rules={settings.rules} lobby onChange={(rules) => onChange({ ...settings, rules })} />
      {selecting && chosen && (
        <SelectionSheet
          set={chosen}
          value={settings.selection}
          onClose={() => setSelecting(false)}
          onChoose={(selection) => {
            onChange({ ...settings, selection });
            setSelecting(false);
          }}
        />
      )}
    </>
  );
}
