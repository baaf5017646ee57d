import { PencilLine } from "lucide-preact";
import { language, words } from "../../../../platform/i18n/language";
import { refusalTexts } from "../../../../platform/i18n/refusals";
import { useFetched } from "../../../../platform/net/useFetched";
import type { SetCard } from "../../../../protocol";
import { useRequest } from "../../../../screens/host/account/useRequest";
import { useDesk } from "../../../../screens/host/useDesk";
import { terms } from "../../parts/wording";
import { loadSet, mySets, setsPage } from "../../sets/api";
import { ImportButton } from "../../sets/ImportButton";

const text = words(
  {
    choose: "Bir sete dokun, dosya yükle ya da kendi sorularını yaz.",
    loading: "Setlerin geliyor…",
    sets: "Soru setleri",
    starters: { tr: "Hazır set · Türkçe", en: "Hazır set · İngilizce" },
    write: "Soru yaz ya da düzenle",
  },
  {
    choose: "Tap a set, import a file, or write your own questions.",
    loading: "Fetching your sets…",
    sets: "Question sets",
    starters: { tr: "Starter set · Turkish", en: "Starter set · English" },
    write: "Write or edit questions",
  },
);

/** The host's sets and the starters. The server hands the chosen one to the room, so its key never comes here. */
export function SetChooser() {
  const t = text();
  const desk = useDesk();
  const request = useRequest();
  const sets = useFetched("mine", mySets);
  const load = ({ id }: { id: string }) => request.run(loadSet(id, desk.room.id), () => desk.close());
  const foreign = ({ starter }: SetCard) => Number(starter !== null && starter !== language.value);
  return (
    <>
      <p class={sets?.refusal ? "refusal" : "desk-hint"}>
        {!sets ? t.loading : sets.refusal ? refusalTexts()[sets.refusal] : t.choose}
      </p>
      <ul class="desk-rows quiz-desk-sets" aria-label={t.sets}>
        {[...(sets?.value ?? [])]
          .sort((a, b) => foreign(a) - foreign(b))
          .map((set) => (
            <li key={set.id}>
              <button type="button" class="desk-row" disabled={request.busy} onClick={() => load(set)}>
                <span class="desk-grow">
                  {set.title} {set.starter && <small class="desk-hint">{t.starters[set.starter]}</small>}
                </span>{" "}
                <span class="desk-tag">{terms().questions(set.count)}</span>
              </button>
            </li>
          ))}
      </ul>
      {request.refusal}
      <ImportButton onSaved={load} />
      <a class="button" href={setsPage(desk.room.code)}>
        <PencilLine aria-hidden="true" />
        {t.write}
      </a>
    </>
  );
}
