import { RotateCcw } from "lucide-preact";
import { useState } from "preact/hooks";
import type { VillagesPlan, VillagesSetup } from "../../../../protocol";
import { Action } from "../../../../screens/host/controls/Action";
import { Stepper } from "../../../../screens/host/controls/Stepper";
import { LARGEST_TABLE, SMALLEST_TABLE } from "../../constants";
import { DeckBuilder } from "../../decks/DeckBuilder";
import { themeName } from "../../decks/draft";
import { DeckCards } from "../../host/setup/DeckCards";
import { sizeOf } from "../../host/setup/deck";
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
  const configure = (setup: VillagesSetup) => desk.send({ type: "configure_villages", setup });
  const reset = () => configure({ ...plan.setup, decks: others as VillagesSetup["decks"] });
  const { theme } = plan.setup.rules;
  const caption = own ? t("decks.own", { size }) : t("decks.advised", { size });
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
      {!own && theme && <h3>{themeName(theme)}</h3>}
      <p role="status">{caption}</p>
      <DeckCards deck={deck} label={caption} />
      <TableDeckBuilder setup={plan.setup} size={size} onChange={configure} />
      {own && <Action icon={RotateCcw} label={t("decks.reset")} onClick={reset} />}
    </section>
  );
}

interface Props {
  setup: VillagesSetup;
  size: number;
  onChange(setup: VillagesSetup): unknown;
}

/** A deck of the host's own is for tables of this size. A theme is for all the others. */
export function TableDeckBuilder({ setup, size, onChange }: Props) {
  const own = setup.decks.find((cards) => sizeOf(cards) === size) ?? null;
  const others = setup.decks.filter((cards) => cards !== own);
  return (
    <DeckBuilder
      key={size}
      forATable
      seats={size}
      setup={{ deck: own, rules: setup.rules, durations: setup.durations }}
      onChange={({ deck, rules }) =>
        onChange({ ...setup, rules, decks: (deck ? [...others, deck] : others) as VillagesSetup["decks"] })
      }
    />
  );
}
