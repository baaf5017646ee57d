import { ChevronDown } from "lucide-preact";
import { words } from "../../../../platform/i18n/language";
import type { Plan, Rules, Setup } from "../../../../protocol";
import { Choice } from "../../../../screens/host/controls/Choice";
import { Toggle } from "../../../../screens/host/controls/Toggle";
import { useDraft } from "../../../../screens/host/controls/useDraft";
import { Warning } from "../../../../screens/host/controls/Warning";
import { hostPlays } from "../../../../screens/host/roster";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { DeckEditor } from "./DeckEditor";
import { DeckSummary } from "./DeckSummary";
import { DurationsEditor } from "./DurationsEditor";
import { PlannerCard } from "./Planner";
import { RulesEditor } from "./RulesEditor";
import { SlotCard } from "./SlotCard";
import { WerewolfCrowd } from "./WerewolfCrowd";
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
    hostPlays: "Sen de oynarken klasik gece olmaz: birinin gözleri açık kalmalı.",
    truce: "İlk gece saldırı olmasın",
    truceHint: "Kimse tek söz etmeden elenmez. Vampirler ve Doktor ilk gece uyur; oyun biraz uzar.",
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
    hostPlays: "There is no classic night while you play too: someone has to keep their eyes open.",
    truce: "No attack on the first night",
    truceHint:
      "Nobody is out before they have said a word. Vampires and Doctors sleep; the game runs a little longer.",
  },
);

export interface EditorProps {
  setup: Setup;
  onChange(setup: Setup): void;
}

export function SetupTab() {
  const { plan } = useWerewolfDesk().view;
  return plan ? <SetupForm plan={plan} /> : null;
}

function SetupForm({ plan }: { plan: Plan }) {
  const t = text();
  const desk = useWerewolfDesk();
  const [setup, setSetup] = useDraft(plan.setup, (next) => desk.send({ type: "configure", setup: next }));
  const { rules } = setup;
  const change = (changed: Partial<Rules>) => setSetup({ ...setup, rules: { ...rules, ...changed } });
  const playing = hostPlays(desk.view);

  return (
    <>
      <div class="desk-stack">
        <PlannerCard />
        <section class="desk-card">
          <h2>{t.quick}</h2>
          <WerewolfCrowd />
          <Choice
            legend={t.night}
            options={t.nights}
            value={rules.night}
            barred={playing && "classic"}
            onChange={(night) => change({ night })}
          />
          {playing && <Warning grave={rules.night === "classic"}>{t.hostPlays}</Warning>}
          <Toggle
            label={t.truce}
            hint={t.truceHint}
            on={rules.truce}
            onChange={(truce) => change({ truce })}
          />
        </section>
      </div>
      <div class="desk-stack">
        <section class="desk-card">
          <h2>{t.deck}</h2>
          <DeckSummary plan={plan} />
        </section>
        <SlotCard plan={plan} />
      </div>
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
