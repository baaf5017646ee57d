import { Pencil, RotateCcw } from "lucide-preact";
import { useState } from "preact/hooks";
import type { VillagesPlan, VillagesSetup } from "../../../../protocol";
import { Action } from "../../../../screens/host/controls/Action";
import { Stepper } from "../../../../screens/host/controls/Stepper";
import { DeskSheet } from "../../../../screens/host/overlays/DeskSheet";
import { LARGEST_TABLE, SMALLEST_TABLE } from "../../constants";
import { Portrait } from "../../host/controls/Portrait";
import { DeckCards } from "../../host/setup/DeckCards";
import { type Deck, sizeOf } from "../../host/setup/deck";
import { LISTED_ROLES } from "../../roles";
import { roleName } from "../../terms";
import { t } from "./locales";
import { useCompere } from "./useCompere";

/** The deck for each size of table, beginning with a size that would play. */
export function Decks({ plan }: { plan: VillagesPlan }) {
  const desk = useCompere();
  const [chosen, choose] = useState<number>();
  const playing = [...new Set(plan.sizes)].filter((one) => one >= SMALLEST_TABLE && one <= LARGEST_TABLE);
  const size = chosen ?? playing[playing.length - 1] ?? plan.setup.size;
  const deck = plan.decks[size - SMALLEST_TABLE] ?? {};
  const others = plan.setup.decks.filter((cards) => sizeOf(cards) !== size);
  const own = others.length < plan.setup.decks.length;
  const save = (cards: Deck[]) =>
    desk.send({
      type: "configure_villages",
      setup: { ...plan.setup, decks: cards as VillagesSetup["decks"] },
    });
  const caption = own ? t("decks.own", { size }) : t("decks.advised", { size });
  const edit = () =>
    desk.open(<DeckSheet first={deck} onSave={(cards) => desk.closeAfter(save([...others, cards]))} />);
  return (
    <section class="desk-card" aria-label={t("decks.title")}>
      <h2>{t("decks.title")}</h2>
      {playing.length > 0 && <p class="desk-hint">{t("decks.sizes", { sizes: playing.join(", ") })}</p>}
      <Stepper
        label={t("decks.size")}
        value={size}
        min={SMALLEST_TABLE}
        max={LARGEST_TABLE}
        onChange={choose}
      />
      <p role="status">{caption}</p>
      <DeckCards deck={deck} label={caption} />
      <div class="desk-buttons">
        <Action icon={Pencil} label={t("decks.edit")} onClick={edit} />
        {own && <Action icon={RotateCcw} label={t("decks.reset")} onClick={() => save(others)} />}
      </div>
    </section>
  );
}

/** Villagers make up the number, so that the deck always fits its table. */
function DeckSheet({ first, onSave }: { first: Deck; onSave(deck: Deck): unknown }) {
  const [deck, setDeck] = useState(first);
  const { villager: villagers = 0 } = deck;
  const footer = <Action kind="primary" label={t("decks.save")} onClick={() => onSave(deck)} />;
  return (
    <DeskSheet tall title={t("decks.own", { size: sizeOf(first) })} footer={footer}>
      <p class="desk-hint" role="status">
        {t("decks.villagers", { villagers })}
      </p>
      {LISTED_ROLES.filter((role) => role !== "villager").map((role) => {
        const count = deck[role] ?? 0;
        return (
          <Stepper
            key={role}
            label={roleName(role)}
            picture={<Portrait of={role} />}
            value={count}
            min={0}
            max={count + villagers}
            onChange={(wanted) => setDeck({ ...deck, [role]: wanted, villager: villagers + count - wanted })}
          />
        );
      })}
    </DeskSheet>
  );
}
