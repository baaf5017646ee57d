import { Fingerprint } from "lucide-preact";
import { inGroups } from "../../../../platform/net/reading";
import type { Card, View } from "../../../../protocol";
import { RolePortrait } from "../../art/RolePortrait";
import { roleGoal, SIDE_OF, sideName } from "../../roles";
import { roleName } from "../../terms";
import { PASS } from "../choosing/useChoice";
import { t } from "../locales";
import type { Seat } from "../seat";
import { findingText, subjectOf } from "./findings";
import { Hold } from "./Hold";
import { prospectOf } from "./prospects";
import { linesOfTies, Ties } from "./Ties";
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
  const lines = (view.pack?.length ?? 0) + card.notes.length + linesOfTies(card);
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
      {inGroups(view) && <Backers view={view} />}
      <Pack view={view} />
      <Ties card={card} />
      <History card={card} />
    </section>
  );
}

/** How far a group has got with declaring itself. */
function Backers({ view: { declaring, mates } }: { view: View }) {
  if (!declaring) return null;
  const { backers, needed } = declaring;
  return (
    <p class="phone-role-sign">
      {t("roleCard.backers", { count: backers.length, needed })}{" "}
      {backers.flatMap((member) => mates?.[member]?.name ?? []).join(", ")}
    </p>
  );
}

function Pack({ view }: { view: View }) {
  if (!view.pack?.length) return null;
  const names = new Map([...(view.village ?? []), [PASS, t("roleCard.pass")]]);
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
  const notes = card.notes.filter(({ finding }) => finding !== "lover").reverse();
  if (notes.length === 0) return null;
  return (
    <div class="phone-stack">
      <h3 class="phone-label">{t("roleCard.history")}</h3>
      <ul class="phone-role-history">
        {notes.map((note) => (
          <li key={`${note.round} ${note.finding}`}>
            <span class="muted">{t("roleCard.night", { round: note.round })}</span>{" "}
            <bdi>{subjectOf(note, card)}</bdi> <b>{findingText(note)}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
