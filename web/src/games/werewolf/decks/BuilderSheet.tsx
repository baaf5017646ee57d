import { Check } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Sheet } from "../../../platform/ui/Sheet";
import type { Setup } from "../../../protocol";
import { Action } from "../../../screens/host/controls/Action";
import { Stepper } from "../../../screens/host/controls/Stepper";
import { FEWEST_SEATS, MOST_SEATS } from "../constants";
import { useEstimate } from "../host/setup/api";
import { Chances } from "../host/setup/Chances";
import { type Deck, sizeOf } from "../host/setup/deck";
import { useReadyDecks } from "./api";
import type { Draft } from "./draft";
import { faultIn, withCount } from "./faults";
import { t } from "./locales";
import { Overview } from "./Overview";
import { RolePicker } from "./RolePicker";
import { Shelves } from "./Shelves";
import "./BuilderSheet.css";

const PAGES = ["roles", "ready", "deck"] as const;

interface Props {
  setup: Setup;
  draft: Draft;
  forATable: boolean;
  onEdit(draft: Draft): void;
  onUse(draft: Draft): unknown;
  onClose(): void;
}

export function BuilderSheet({ setup, draft, forATable, onEdit, onUse, onClose }: Props) {
  const { seats } = draft;
  const { rules, durations } = setup;
  const [page, setPage] = useState<(typeof PAGES)[number]>("roles");
  // The button that uses the deck takes the place of the one that mends it.
  const [mendings, setMendings] = useState(0);
  const pages = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => pages.current?.parentElement?.scrollTo(0, 0), [page]);

  const ready = useReadyDecks(seats, rules);
  const deck = draft.deck ?? (ready?.find(({ theme }) => theme === draft.theme) ?? ready?.[0])?.deck;
  const fault = draft.deck && faultIn(draft.deck, seats, rules);
  const villages = forATable ? 1 : null;
  const estimate = useEstimate(
    deck && !fault ? { deck, rules, durations, villages, slot_minutes: null } : null,
  );

  const edit = (deck: Deck) => onEdit({ ...draft, deck });
  const take = (taken: Partial<Draft>) => {
    onEdit({ ...draft, ...taken });
    setPage("deck");
  };
  const mend = (mended: Partial<Draft>) => {
    onEdit({ ...draft, ...mended });
    setMendings(mendings + 1);
  };
  const resize = (seats: number) => onEdit({ ...draft, seats });
  const size = deck ? sizeOf(deck) : seats;
  const mayResize = !forATable && size !== seats && size >= FEWEST_SEATS && size <= MOST_SEATS;

  const footer = fault ? (
    <div class="deck-foot">
      <p class="refusal" role="status">
        {t(`faults.${fault.kind}.what`, { count: fault.count, seats })}
      </p>
      <div class="desk-buttons">
        <Action
          label={t(`faults.${fault.kind}.mend`, { count: fault.count })}
          onClick={() => mend({ deck: fault.mended })}
        />
        {mayResize && <Action label={t("builder.resize", { size })} onClick={() => mend({ seats: size })} />}
      </div>
    </div>
  ) : (
    <div class="deck-foot">
      {mendings > 0 && <div key={mendings} class="desk-tap-guard" />}
      {estimate.value ? (
        <Chances forecast={estimate.value} stale={estimate.stale} slim />
      ) : (
        <p class="desk-hint">{!estimate.refusal && t("builder.playing")}</p>
      )}
      <Action kind="primary" icon={Check} label={t("builder.use")} onClick={() => onUse(draft)} />
    </div>
  );

  return (
    <Sheet tall title={t("builder.title", { size, seats })} footer={footer} onClose={onClose}>
      <fieldset ref={pages} class="deck-pages" aria-label={t("builder.pages")}>
        {PAGES.map((one) => (
          <button
            key={one}
            type="button"
            class="button"
            aria-pressed={one === page}
            onClick={() => setPage(one)}
          >
            {t(`pages.${one}`)}
          </button>
        ))}
      </fieldset>
      <div class="desk-stack">
        {!forATable && page !== "roles" && (
          <Stepper
            label={t("builder.seats")}
            value={seats}
            min={FEWEST_SEATS}
            max={MOST_SEATS}
            onChange={resize}
          />
        )}
        {page === "ready" && <Shelves ready={ready ?? []} draft={draft} onTake={take} />}
        {page === "roles" && deck && (
          <RolePicker
            deck={deck}
            noSecrets={rules.reveal === "always"}
            onCount={(role, count) => edit(withCount(deck, role, count, seats))}
          />
        )}
        {page === "deck" && deck && <Overview deck={deck} draft={draft} estimate={fault ? null : estimate} />}
      </div>
    </Sheet>
  );
}
