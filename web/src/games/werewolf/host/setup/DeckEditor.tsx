import { RotateCcw } from "lucide-preact";
import type { Plan } from "../../../../protocol";
import { Action } from "../../../../screens/host/controls/Action";
import { Stepper } from "../../../../screens/host/controls/Stepper";
import { Warning } from "../../../../screens/host/controls/Warning";
import { occupied } from "../../../../screens/host/roster";
import { MOST_SEATS } from "../../constants";
import { LISTED_ROLES } from "../../roles";
import { roleName } from "../../terms";
import { Portrait } from "../controls/Portrait";
import { t } from "../locales";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { DeckTrial } from "./DeckTrial";
import { sizeOf } from "./deck";
import type { EditorProps } from "./SetupTab";

export function DeckEditor({ plan, setup, onChange }: EditorProps & { plan: Plan }) {
  const { view } = useWerewolfDesk();
  const noSecrets = setup.rules.reveal === "always";
  const deck = setup.deck ?? plan.deck;

  return (
    <section class="desk-card">
      <h2>{t("deckEditor.title")}</h2>
      <p class="desk-hint" role="status">
        {t("deckEditor.count", { roles: sizeOf(deck), seats: occupied(view).length })}
      </p>
      {LISTED_ROLES.map((role) => {
        const barred = role === "medium" && noSecrets;
        return (
          <div key={role} class="desk-stack">
            <Stepper
              label={roleName(role)}
              picture={<Portrait of={role} />}
              value={deck[role] ?? 0}
              min={role === "vampire" ? 1 : 0}
              max={barred ? 0 : MOST_SEATS}
              onChange={(count) => onChange({ ...setup, deck: { ...deck, [role]: count } })}
            />
            {barred && <Warning>{t("deckEditor.noMedium")}</Warning>}
          </div>
        );
      })}
      <DeckTrial deck={deck} setup={setup} />
      {setup.deck && (
        <Action
          icon={RotateCcw}
          label={t("deckEditor.reset")}
          onClick={() => onChange({ ...setup, deck: null })}
        />
      )}
    </section>
  );
}
