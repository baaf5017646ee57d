import { Download, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { language, words } from "../../../platform/i18n/language";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { useFetched } from "../../../platform/net/useFetched";
import { navigate } from "../../../platform/ui/history";
import { BLANK, begin, roomCode } from "./address";
import { mySets, templateFile } from "./api";
import { questionsOf } from "./draft";
import { Frame } from "./Frame";
import { ImportButton } from "./ImportButton";
import { MOST_QUESTIONS, MOST_SETS } from "./limits";
import { SetTicket } from "./SetTicket";
import { unsavedOf } from "./unsaved";
import { setWords } from "./wording";

const text = words(
  {
    rooms: "Odaların",
    desk: "Odaya dön",
    new: "Yeni set yaz",
    own: "Senin setlerin",
    none: "Henüz setin yok. Bir tane yaz, dosyadan yükle ya da hazır bir seti kopyala.",
    starters: "Hazır setler",
    files: "Excel'de mi hazırlıyorsun?",
    advice: `Şablonu doldurup yükle. Kahoot şablonu da olduğu gibi okunur. Bir sette en çok ${MOST_QUESTIONS} soru olur.`,
    template: "Boş şablon",
  },
  {
    rooms: "Your rooms",
    desk: "Back to the room",
    new: "Write a new set",
    own: "Your sets",
    none: "You have no set yet. Write one, import a file, or copy a starter.",
    starters: "Starter sets",
    files: "Writing them in Excel?",
    advice: `Fill in the template and import it. Kahoot's template is read as it is, too. A set holds up to ${MOST_QUESTIONS} questions.`,
    template: "Blank template",
  },
);

/** Every set that a host can use, and the ways to a new one. */
export function SetList({ host }: { host: string }) {
  const t = text();
  const [unsaved] = useState(() => unsavedOf(host));
  const listed = useFetched("sets", mySets);
  const cards = listed?.value ?? [];
  const own = cards.filter((card) => !card.starter);
  const starters = cards.filter((card) => card.starter);
  starters.sort((a, b) => Number(b.starter === language.value) - Number(a.starter === language.value));
  const neverSaved = unsaved.filter(
    (one) => one === unsaved.find(({ set }) => set === one.set) && !own.some(({ id }) => id === one.set),
  );
  const back = roomCode ? { href: `/host/${roomCode}`, label: t.desk } : { href: "/host", label: t.rooms };

  return (
    <Frame title={setWords().sets} back={back}>
      <div class="desk-buttons sets-ways">
        <button type="button" class="button primary" onClick={() => begin(BLANK)}>
          <Plus aria-hidden="true" />
          {t.new}
        </button>
        <ImportButton onSaved={(set) => navigate(`#${set.id}`)} />
      </div>
      {listed?.value ? (
        <>
          <h2>
            {t.own} <span class="desk-hint">{`${own.length} / ${MOST_SETS}`}</span>
          </h2>
          {own.length + neverSaved.length === 0 && <p class="muted">{t.none}</p>}
          <ul class="sets-tickets">
            {neverSaved.map(({ set, draft }) => (
              <SetTicket key={set} id={set} title={draft.title} count={questionsOf(draft).length} unsaved />
            ))}
            {own.map((card) => (
              <SetTicket key={card.id} {...card} unsaved={unsaved.some(({ set }) => set === card.id)} />
            ))}
          </ul>
          <h2>{t.starters}</h2>
          <ul class="sets-tickets">
            {starters.map((card) => (
              <SetTicket key={card.id} {...card} />
            ))}
          </ul>
        </>
      ) : (
        <p role="status">{listed?.refusal ? refusalTexts()[listed.refusal] : setWords().loading}</p>
      )}
      <h2>{t.files}</h2>
      <p class="muted">{t.advice}</p>
      <div class="desk-buttons">
        {(["xlsx", "csv"] as const).map((format) => (
          <a key={format} class="button" href={templateFile(format, language.value)} download>
            <Download aria-hidden="true" />
            {`${t.template} (.${format})`}
          </a>
        ))}
      </div>
    </Frame>
  );
}
