import { useState } from "preact/hooks";
import { refusalTexts } from "../../../../platform/i18n/refusals";
import { Sheet } from "../../../../platform/ui/Sheet";
import type { Refusal, VillageRow, VillagesView } from "../../../../protocol";
import { STAKE } from "../../constants";
import { endingText } from "../../terms";
import { Hamlet } from "../parts/Hamlet";
import { SideMark } from "../parts/SideMark";
import { sideName, titleOf } from "../parts/words";
import { FAVOURITES, type Favourite, isOver, type VillagesLink } from "../view";
import { t } from "./locales";

/** A phone is told only how many of another village's houses are lit. */
export const housesOf = ({ seats, living, caught }: VillageRow) =>
  Array.from({ length: seats }, (_, place) => ({
    id: String(place),
    alive: place >= seats - living,
    role: place < caught ? ("vampire" as const) : undefined,
  }));

interface Props {
  link: VillagesLink;
  view: VillagesView;
  village: VillageRow;
  onClose(): void;
}

/** A bet cannot be changed, so it takes this second tap. */
export function BetSheet({ link, view, village, onClose }: Props) {
  const [sending, setSending] = useState<Favourite | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const { id, living, seats, vampires, caught, winner } = village;
  const placed = view.bets?.[id];

  async function bet(on: Favourite) {
    if (sending) return;
    setSending(on);
    const refused = await link.send({ type: "bet", table: id, on });
    setSending(null);
    setRefusal(refused);
    if (!refused) onClose();
  }

  return (
    <Sheet title={titleOf(village, view)} onClose={onClose}>
      <div class="phone-stack phone-wager">
        <Hamlet houses={housesOf(village)} winner={winner} />
        <p>
          <b>{isOver(village) ? endingText(winner ?? "early") : t("bets.living", { living, seats })}</b>
          <br />
          {!isOver(village) && t("bets.vampires", { vampires, caught })}
        </p>
        {placed && <p class="phone-best">{t("bets.yours", { side: sideName(placed) })}</p>}
        {!placed && !isOver(village) && (
          <>
            <p class="muted">{t("bets.terms", { stake: STAKE })}</p>
            <div class="phone-wager-sides">
              {FAVOURITES.map((side) => (
                <button
                  key={side}
                  type="button"
                  class="button"
                  data-on={side}
                  aria-busy={sending === side}
                  onClick={() => bet(side)}
                >
                  <SideMark side={side} /> {sideName(side)}
                </button>
              ))}
            </div>
          </>
        )}
        <p class="refusal" role="alert">
          {refusal && (refusal === "too_late" ? t("bets.late") : refusalTexts()[refusal])}
        </p>
      </div>
    </Sheet>
  );
}
