import { Fingerprint } from "lucide-preact";
import type { Card, View } from "../../../../protocol";
import { RolePortrait } from "../../art/RolePortrait";
import { roleGoal, SIDE_OF, sideName } from "../../roles";
import { roleName } from "../../terms";
import { PASS } from "../choosing/useChoice";
import { t } from "../locales";
import type { Seat } from "../seat";
import { findingText } from "./findings";
import { Hold } from "./Hold";
import { prospectOf } from "./prospects";
import "./RoleCard.css";

export function RoleHold({ view, phase, choice, task, card }: Seat & { card: Card }) {
  const intro = phase.name === "intro";
  return (
    <Hold
      label={t("roleCard.hold")}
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
  const name = roleName(card.role);
  const lines = (view.pack?.length ?? 0) + card.notes.length;
  return (
    <section class="phone-role" aria-label={t("roleCard.card")} data-crowded={lines > 4}>
      <div class="phone-role-face">
        <div class="phone-role-portrait">
          <RolePortrait role={card.role} />
        </div>
        <div>
          <p class="phone-label">{sideName(side)}</p>
          <h2>{name}</h2>
        </div>
      </div>
      {card.sign && (
        <p class="phone-role-sign">
          {t("roleCard.sign")}: <b>{`${name} ${card.sign}`}</b>
        </p>
      )}
      <p>
        {!card.alive && <b>{prospectOf(card)}</b>} {!card.won && t(`duties.${card.role}`)}{" "}
        {view.phase?.truce && view.phase.name === "night" && <b>{t("roleCard.truce")}</b>}
      </p>
      <p class="muted">
        <b>{t("roleCard.goal")}:</b> {roleGoal(card.role)}
      </p>
      <Pack view={view} />
      <History card={card} />
    </section>
  );
}

function Pack({ view }: { view: View }) {
  if (!view.pack?.length) return null;
  const names = new Map([...(view.targets ?? []), [PASS, t("roleCard.pass")]]);
  return (
    <div class="phone-stack">
      <h3 class="phone-label">{t("roleCard.pack")}</h3>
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
      <h3 class="phone-label">{t("roleCard.history")}</h3>
      <ul class="phone-role-history">
        {[...card.notes].reverse().map((note) => (
          <li key={note.round}>
            <span class="muted">{t("roleCard.night", { round: note.round })}</span>{" "}
            <bdi>{note.target?.name}</bdi> <b>{findingText(note)}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
