import { ChevronDown } from "lucide-preact";
import { words } from "../../lang/language";
import type { Plan, Setup } from "../../protocol";
import { Choice } from "../controls/Choice";
import { useDraft } from "../controls/useDraft";
import { useDesk } from "../useDesk";
import { Crowd } from "./Crowd";
import { DeckEditor } from "./DeckEditor";
import { DeckSummary } from "./DeckSummary";
import { DurationsEditor } from "./DurationsEditor";
import { RulesEditor } from "./RulesEditor";
import "./setup.css";

const text = words(
  {
    quick: "Hızlı kurulum",
    deck: "Rol dağılımı",
    advanced: "Gelişmiş ayarlar",
    night: "Gece yöntemi",
    nights: {
      phone: ["Telefondan seçim", "Herkes telefonuna bakar, seçimler gizlice yapılır."],
      classic: ["Klasik mod", "Gözler kapanır; rolleri sen uyandırır, seçimleri sen kaydedersin."],
    },
  },
  {
    quick: "Quick set-up",
    deck: "The deck",
    advanced: "Advanced settings",
    night: "Night method",
    nights: {
      phone: ["Choose by phone", "Everyone looks at their phone, and picks are made in secret."],
      classic: ["Classic", "Eyes close; you wake each role and record its pick."],
    },
  },
);

export interface EditorProps {
  setup: Setup;
  onChange(setup: Setup): void;
}

export function SetupTab() {
  const { plan } = useDesk().view;
  return plan ? <SetupForm plan={plan} /> : null;
}

function SetupForm({ plan }: { plan: Plan }) {
  const t = text();
  const desk = useDesk();
  const [setup, setSetup] = useDraft(plan.setup, (next) => desk.order({ type: "configure", setup: next }));

  return (
    <>
      <section class="desk-card">
        <h2>{t.quick}</h2>
        <Crowd />
        <Choice
          legend={t.night}
          options={t.nights}
          value={setup.rules.night}
          onChange={(night) => setSetup({ ...setup, rules: { ...setup.rules, night } })}
        />
      </section>
      <section class="desk-card">
        <h2>{t.deck}</h2>
        <DeckSummary plan={plan} />
      </section>
      <details class="desk-advanced desk-wide">
        <summary class="button">
          {t.advanced}
          <ChevronDown />
        </summary>
        <div class="desk-panel">
          <DeckEditor plan={plan} setup={setup} onChange={setSetup} />
          <RulesEditor setup={setup} onChange={setSetup} />
          <DurationsEditor setup={setup} onChange={setSetup} />
        </div>
      </details>
    </>
  );
}
