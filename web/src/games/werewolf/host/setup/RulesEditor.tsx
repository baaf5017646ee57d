import { words } from "../../../../platform/i18n/language";
import type { Rules } from "../../../../protocol";
import { Choice } from "../../../../screens/host/controls/Choice";
import { Stepper } from "../../../../screens/host/controls/Stepper";
import { Toggle } from "../../../../screens/host/controls/Toggle";
import { Warning } from "../../../../screens/host/controls/Warning";
import { MOST_SEATS } from "../../../../screens/host/setup/limits";
import type { EditorProps } from "./SetupTab";

const text = words(
  {
    title: "Kurallar",
    reveal: "Ölenlerin rolü",
    reveals: {
      moderator: ["Moderatör isteğe bağlı", "Sen açmadıkça gizli kalır."],
      always: ["Her tur açıkla", "Ölümle birlikte herkes öğrenir. Medyum oynayamaz."],
      after_rounds: ["İlk X tur gizli", "Erken ölenler finale kadar sır kalır, sonrakiler açıklanır."],
    },
    hasMedium:
      "Destede Medyum varken her tur açıklanamaz: Medyum'a öğrenecek bir şey kalmaz. Önce Medyum'u çıkar.",
    hiddenRounds: "Gizli tur sayısı",
    self: "Doktor kendini koruyabilir",
    repeat: "Doktor aynı kişiyi yeniden korursa",
    repeats: {
      not_consecutive: ["Art arda yasak", "Araya en az bir gece girmeli."],
      unlimited: ["Sınırsız", "Her gece aynı kapıda bekleyebilir."],
      once: ["Kişi başı bir kez", "Her doktor bir kişiyi oyunda tek bir gece korur."],
    },
    fixed: "Ek süre her gece işlesin",
    fixedHint:
      "Kapatırsan geceler kısalır, ama uzayan bir gece vampirlerin anlaşamadığını herkese belli eder. İki vampir çıkamayacak bir destede ek süre olmaz.",
  },
  {
    title: "Rules",
    reveal: "The roles of the dead",
    reveals: {
      moderator: ["Moderator's choice", "They stay secret until you reveal them."],
      always: ["Reveal every round", "Everyone learns at the death. No Medium can play."],
      after_rounds: [
        "First X rounds secret",
        "Early deaths stay secret to the end; later ones are revealed.",
      ],
    },
    hasMedium:
      "With a Medium in the deck, deaths cannot all be revealed: there would be nothing to learn. Take the Medium out first.",
    hiddenRounds: "Secret rounds",
    self: "A Doctor may self-protect",
    repeat: "Protecting the same person again",
    repeats: {
      not_consecutive: ["Not two nights running", "At least one night must pass."],
      unlimited: ["Unlimited", "The same door, every night if need be."],
      once: ["Once per person", "Each Doctor guards a person for one night of the game."],
    },
    fixed: "Run extra time every night",
    fixedHint:
      "If off, nights are shorter, but a long one tells everyone that the vampires disagreed. A deck that cannot hold two vampires has no extra time.",
  },
);

export function RulesEditor({ setup, onChange }: EditorProps) {
  const t = text();
  const { rules } = setup;
  const change = (changed: Partial<Rules>) => onChange({ ...setup, rules: { ...rules, ...changed } });
  // A recommended deck drops its Medium by itself; only a deck of the host's own can clash.
  const hasMedium = Boolean(setup.deck?.medium);

  return (
    <section class="desk-card">
      <h2>{t.title}</h2>
      <Choice
        legend={t.reveal}
        options={t.reveals}
        value={rules.reveal}
        barred={hasMedium && "always"}
        onChange={(reveal) => change({ reveal })}
      />
      {hasMedium && <Warning>{t.hasMedium}</Warning>}
      {rules.reveal === "after_rounds" && (
        <Stepper
          label={t.hiddenRounds}
          value={rules.hidden_rounds}
          min={1}
          max={MOST_SEATS}
          onChange={(hidden_rounds) => change({ hidden_rounds })}
        />
      )}
      <Toggle label={t.self} on={rules.doctor_self} onChange={(doctor_self) => change({ doctor_self })} />
      <Choice
        legend={t.repeat}
        options={t.repeats}
        value={rules.doctor_repeat}
        onChange={(doctor_repeat) => change({ doctor_repeat })}
      />
      {rules.night === "phone" && (
        <Toggle
          label={t.fixed}
          hint={t.fixedHint}
          on={rules.fixed_night}
          onChange={(fixed_night) => change({ fixed_night })}
        />
      )}
    </section>
  );
}
