import { Check, CheckCheck, ChevronRight, Dices, EyeOff, Stamp } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import type { Veiled } from "../../../protocol";
import { Action } from "../controls/Action";
import { DeskSheet } from "../overlays/DeskSheet";
import { useDesk } from "../useDesk";
import { nameVerbs } from "./NameTools";
import { giveVillageName, hideName, pendingNames, showNames } from "./nameEdits";
import "./names.css";

const text = words(
  {
    waiting: (count: number) => `${count} isim onay bekliyor`,
    title: "Onay bekleyen isimler",
    group: "grup",
    approve: "Onayla",
    all: (count: number) => `Hepsini onayla (${count})`,
    none: "Bekleyen isim kalmadı.",
  },
  {
    waiting: (count) => (count === 1 ? "1 name awaits approval" : `${count} names await approval`),
    title: "Names to approve",
    group: "group",
    approve: "Approve",
    all: (count) => `Approve all (${count})`,
    none: "No name is waiting.",
  },
);

/** Leads to the queue, while there is one. */
export function PendingNames() {
  const desk = useDesk();
  const count = pendingNames(desk.roll).length;
  if (!count) return null;
  return (
    <button type="button" class="desk-row desk-pending desk-wide" onClick={() => desk.open(<Queue />)}>
      <Stamp size={20} />
      <span class="desk-grow">{text().waiting(count)}</span>
      <ChevronRight size={20} />
    </button>
  );
}

function Queue() {
  const t = text();
  const desk = useDesk();
  const pending = pendingNames(desk.roll);
  const approveAll = () => desk.closeAfter(showNames(desk, pending));
  const footer = pending.length > 0 && (
    <Action kind="primary" icon={CheckCheck} label={t.all(pending.length)} onClick={approveAll} />
  );
  const { rename, hide } = nameVerbs();
  return (
    <DeskSheet tall title={t.title} footer={footer}>
      {pending.length ? (
        <p class="desk-legend" aria-hidden="true">
          <span class="desk-tag">
            <Dices size={16} /> {rename}
          </span>
          <span class="desk-tag">
            <EyeOff size={16} /> {hide}
          </span>
          <span class="desk-tag">
            <Check size={16} /> {t.approve}
          </span>
        </p>
      ) : (
        <p role="status">{t.none}</p>
      )}
      <ul class="desk-rows desk-queue">
        {pending.map((name) => (
          <Row key={name.id} name={name} group={!desk.roll.members?.[name.id]} />
        ))}
      </ul>
    </DeskSheet>
  );
}

function Row({ name, group }: { name: Veiled; group: boolean }) {
  const t = text();
  const desk = useDesk();
  const verdicts = [
    { Icon: Dices, label: nameVerbs().rename, act: () => giveVillageName(desk, name) },
    { Icon: EyeOff, label: nameVerbs().hide, act: () => hideName(desk, name) },
    { Icon: Check, label: t.approve, act: () => showNames(desk, [name]) },
  ];
  return (
    <li class="desk-row">
      <p class="desk-grow">
        <bdi>{name.name}</bdi>{" "}
        <span class="desk-hint">{group ? `${name.alias} · ${t.group}` : name.alias}</span>
      </p>
      {verdicts.map(({ Icon, label, act }) => (
        <button
          key={label}
          type="button"
          class="button quiet"
          aria-label={`${label}: ${name.name}`}
          onClick={act}
        >
          <Icon />
        </button>
      ))}
    </li>
  );
}
