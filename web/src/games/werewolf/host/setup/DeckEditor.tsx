import { RotateCcw } from "lucide-preact";
import { words } from "../../../../platform/i18n/language";
import type { Plan } from "../../../../protocol";
import { Action } from "../../../../screens/host/controls/Action";
import { Stepper } from "../../../../screens/host/controls/Stepper";
import { Warning } from "../../../../screens/host/controls/Warning";
import { occupied } from "../../../../screens/host/roster";
import { MOST_SEATS } from "../../../../screens/host/setup/limits";
import { DECK_ROLES } from "../../roles";
import { roleNames } from "../../terms";
import { Portrait } from "../controls/Portrait";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { DeckTrial } from "./DeckTrial";
import { sizeOf } from "./deck";
import type { EditorProps } from "./SetupTab";

const text = words(
  {
    title: "Roller",
    count: (roles: number, seats: number) => `Destede ${roles} rol, odada ${seats} koltuk var.`,
    noMedium:
      "Medyum eklenemez: her ölünün rolü açıklandığı için öğreneceği bir şey kalmaz. Önce rol açıklama kuralını değiştir.",
    reset: "Önerilen dağılıma dön",
  },
  {
    title: "Roles",
    count: (roles, seats) => `Roles in the deck: ${roles}. Seats in the room: ${seats}.`,
    noMedium:
      "No Medium can be added: every death is revealed, so there is nothing left to learn. Change the reveal rule first.",
    reset: "Back to the recommended deck",
  },
);

export function DeckEditor({ plan, setup, onChange }: EditorProps & { plan: Plan }) {
  const t = text();
  const { view } = useWerewolfDesk();
  const noSecrets = setup.rules.reveal === "always";
  const deck = setup.deck ?? plan.deck;

  return (
    <section class="desk-card">
      <h2>{t.title}</h2>
      <p class="desk-hint" role="status">
        {t.count(sizeOf(deck), occupied(view).length)}
      </p>
      {DECK_ROLES.map((role) => {
        const barred = role === "medium" && noSecrets;
        return (
          <div key={role} class="desk-stack">
            <Stepper
              label={roleNames()[role]}
              picture={<Portrait of={role} />}
              value={deck[role] ?? 0}
              min={role === "vampire" ? 1 : 0}
              max={barred ? 0 : MOST_SEATS}
              onChange={(count) => onChange({ ...setup, deck: { ...deck, [role]: count } })}
            />
            {barred && <Warning>{t.noMedium}</Warning>}
          </div>
        );
      })}
      <DeckTrial deck={deck} setup={setup} />
      {setup.deck && (
        <Action icon={RotateCcw} label={t.reset} onClick={() => onChange({ ...setup, deck: null })} />
      )}
    </section>
  );
}
