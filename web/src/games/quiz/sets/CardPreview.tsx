import { Smartphone } from "lucide-preact";
import { useState } from "preact/hooks";
import { ownMedia } from "../../../platform/media/upload";
import type { Asked, MediaSize, Picture } from "../../../protocol";
import { OPTION_IDS } from "../constants";
import { kindOf, worded } from "../kinds";
import type { Given } from "../kinds/kind";
import { instruction } from "../kinds/wording";
import { PhotoSource } from "../media/Photo";
import { QuestionScreen } from "../player/QuestionScreen";
import { type Card, questionOf } from "./draft";
import { t } from "./locales";
import "../art/night.css";
import "./CardPreview.css";

/** The card on a guest's phone, which follows the typing and can be tried. */
export function CardPreview({ card }: { card: Card }) {
  const [open, setOpen] = useState(false);
  const asked = askedOf(card);
  return (
    <>
      <button type="button" class="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        <Smartphone aria-hidden="true" />
        {open ? t("cardPreview.hide") : t("cardPreview.show")}
      </button>
      {open && <Phone key={JSON.stringify(asked)} asked={asked} />}
    </>
  );
}

function Phone({ asked }: { asked: Asked }) {
  const [chosen, send] = useState<Given>();
  const { Pad, asksNothing } = kindOf(asked);
  return (
    <section class="sets-phone" data-game="quiz" aria-label={t("cardPreview.title")}>
      <PhotoSource.Provider value={fromLibrary}>
        <QuestionScreen asked={asked}>
          <Pad asked={asked} chosen={chosen} pending={false} barred={chosen !== undefined} send={send} />
          {!asksNothing && <p class="desk-hint">{instruction(asked)}</p>}
        </QuestionScreen>
      </PhotoSource.Provider>
    </section>
  );
}

const fromLibrary = (id: string, size: MediaSize | number) => ownMedia(id, size as MediaSize);

/** Whole, since only a room makes the stages of a gradual reveal. */
const shown = (picture?: Picture | null) =>
  picture ? { ...picture, key: picture.id, stages: 0 } : undefined;

function askedOf(card: Card): Asked {
  const { scored, formOf } = kindOf(card);
  const question = questionOf(card);
  const texts: readonly string[] = "options" in question ? question.options : [];
  const pictures = ("options" in question && question.pictures) || [];
  return worded({
    kind: question.kind,
    ...formOf?.(question),
    text: question.question || t("cardHead.blank"),
    base: card.base,
    scored,
    picture: shown(question.picture),
    options: texts.map((text, place) => ({
      id: OPTION_IDS[place] ?? "a",
      text: card.picturesOnly && pictures[place] ? "" : text,
      picture: shown(pictures[place]),
    })),
  });
}
