import { Fingerprint } from "lucide-preact";
import { words } from "../../../../platform/i18n/language";
import type { Card, View } from "../../../../protocol";
import { RolePortrait } from "../../art/RolePortrait";
import { SIDE_OF, sideGoals, sideNames } from "../../roles";
import { roleNames } from "../../terms";
import { PASS } from "../choosing/useChoice";
import type { Seat } from "../seat";
import { duties } from "./duties";
import { findingText } from "./findings";
import { Hold } from "./Hold";
import { prospectOf } from "./prospects";
import "./RoleCard.css";

const texts = words(
  {
    hold: "Rolünü görmek için basılı tut",
    card: "Rolün",
    goal: "Amacın",
    sign: "Gece bu adla çağrılacaksın",
    pack: "Vampir takımı",
    history: "Öğrendiklerin",
    truce: "Bu gece ateşkes var: kimse ölmez.",
    pass: "pas",
    night: (round: number) => `${round}. gece`,
  },
  {
    hold: "Hold to see your role",
    card: "Your role",
    goal: "Your goal",
    sign: "At night you are called as",
    pack: "The pack",
    history: "What you have learned",
    truce: "Tonight is a truce: nobody dies.",
    pass: "pass",
    night: (round: number) => `Night ${round}`,
  },
);

export function RoleHold({ view, phase, choice, task, card }: Seat & { card: Card }) {
  const intro = phase.name === "intro";
  return (
    <Hold
      label={texts().hold}
      icon={<Fingerprint aria-hidden="true" />}
      beckoning={intro && !choice.value && !task.read}
      onRead={intro ? task.markRead : undefined}
    >
      <RoleCard view={view} card={card} />
    </Hold>
  );
}

function RoleCard({ view, card }: { view: View; card: Card }) {
  const side = SIDE_OF[card.role];
  const name = roleNames()[card.role];
  const lines = (view.pack?.length ?? 0) + card.notes.length;
  return (
    <section class="phone-role" aria-label={texts().card} data-crowded={lines > 4}>
      <div class="phone-role-face">
        <div class="phone-role-portrait">
          <RolePortrait role={card.role} />
        </div>
        <div>
          <p class="phone-label">{sideNames()[side]}</p>
          <h2>{name}</h2>
        </div>
      </div>
      {card.sign && (
        <p class="phone-role-sign">
          {texts().sign}: <b>{`${name} ${card.sign}`}</b>
        </p>
      )}
      <p>
        {!card.alive && <b>{prospectOf(card)}</b>} {!card.won && duties()[card.role]}{" "}
        {view.phase?.truce && view.phase.name === "night" && <b>{texts().truce}</b>}
      </p>
      <p class="muted">
        <b>{texts().goal}:</b> {sideGoals()[side]}
      </p>
      <Pack view={view} />
      <History card={card} />
    </section>
  );
}

function Pack({ view }: { view: View }) {
  if (!view.pack?.length) return null;
  const names = new Map([...(view.targets ?? []), [PASS, texts().pass]]);
  return (
    <div class="phone-stack">
      <h3 class="phone-label">{texts().pack}</h3>
      <ul class="phone-chips">
        {view.pack.map(({ id, name }) => (
          <li key={id}>
            <bdi>{name}</bdi>
            {view.bites?.[id] && <span class="phone-role-bite"> » {names.get(view.bites[id])}</span>}
          </li>
        ))}
      </ul>
    </div>
  );
}

function History({ card }: { card: Card }) {
  if (card.notes.length === 0) return null;
  return (
    <div class="phone-stack">
      <h3 class="phone-label">{texts().history}</h3>
      <ul class="phone-role-history">
        {[...card.notes].reverse().map((note) => (
          <li key={note.round}>
            <span class="muted">{texts().night(note.round)}</span> <bdi>{note.target?.name}</bdi>{" "}
            <b>{findingText(note)}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
