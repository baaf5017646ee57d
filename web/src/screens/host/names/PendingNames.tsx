import { Check, CheckCheck, ChevronRight, Dices, EyeOff, Stamp } from "lucide-preact";
import type { MaskedName } from "../../../protocol";
import { Action } from "../controls/Action";
import { t } from "../locales";
import { DeskSheet } from "../overlays/DeskSheet";
import { useDesk } from "../useDesk";
import { giveVillageName, hideName, pendingNames, showNames } from "./nameEdits";
import "./PendingNames.css";

/** Leads to the queue, while there is one. */
export function PendingNames() {
  const desk = useDesk();
  const count = pendingNames(desk.roll).length;
  if (!count) return null;
  return (
    <button type="button" class="desk-row desk-pending desk-wide" onClick={() => desk.open(<Queue />)}>
      <Stamp size={20} />
      <span class="desk-grow">{t("pendingNames.waiting", { count })}</span>
      <ChevronRight size={20} />
    </button>
  );
}

function Queue() {
  const desk = useDesk();
  const pending = pendingNames(desk.roll);
  const approveAll = () => desk.closeAfter(showNames(desk, pending));
  const footer = pending.length > 0 && (
    <Action
      kind="primary"
      icon={CheckCheck}
      label={t("pendingNames.all", { count: pending.length })}
      onClick={approveAll}
    />
  );
  return (
    <DeskSheet tall title={t("pendingNames.title")} footer={footer}>
      {pending.length ? (
        <p class="desk-legend" aria-hidden="true">
          <span class="desk-tag">
            <Dices size={16} /> {t("nameVerbs.rename")}
          </span>
          <span class="desk-tag">
            <EyeOff size={16} /> {t("nameVerbs.hide")}
          </span>
          <span class="desk-tag">
            <Check size={16} /> {t("pendingNames.approve")}
          </span>
        </p>
      ) : (
        <p role="status">{t("pendingNames.none")}</p>
      )}
      <ul class="desk-rows desk-queue">
        {pending.map((name) => (
          <Row key={name.id} name={name} group={!desk.roll.members?.[name.id]} />
        ))}
      </ul>
    </DeskSheet>
  );
}

function Row({ name, group }: { name: MaskedName; group: boolean }) {
  const desk = useDesk();
  const verdicts = [
    { Icon: Dices, label: t("nameVerbs.rename"), act: () => giveVillageName(desk, name) },
    { Icon: EyeOff, label: t("nameVerbs.hide"), act: () => hideName(desk, name) },
    { Icon: Check, label: t("pendingNames.approve"), act: () => showNames(desk, [name]) },
  ];
  return (
    <li class="desk-row">
      <p class="desk-grow">
        <bdi>{name.name}</bdi>{" "}
        <span class="desk-hint">{group ? `${name.alias} · ${t("pendingNames.group")}` : name.alias}</span>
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
