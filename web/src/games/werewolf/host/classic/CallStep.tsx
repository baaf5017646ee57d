import { Eye, Lock, Pencil } from "lucide-preact";
import type { Call } from "../../../../protocol";
import { Action } from "../../../../screens/host/controls/Action";
import { Warning } from "../../../../screens/host/controls/Warning";
import { Peek } from "../../../../screens/host/overlays/Peek";
import { Say } from "../../../../screens/host/play/Say";
import type { WAKE_ORDER } from "../../constants";
import { Portrait } from "../controls/Portrait";
import { t } from "../locales";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { ResultCard } from "./ResultCard";
import { callName, owedResult, takesPick } from "./steps";
import { TargetSheet } from "./TargetSheet";

type Called = (typeof WAKE_ORDER)[number];

/** One role's turn: wake it, record whom it points at, send it back to sleep. */
export function CallStep({ call }: { call: Call }) {
  const desk = useWerewolfDesk();
  const name = callName(call);
  const nameOf = (seat: string) => desk.view.houses?.[seat]?.name;
  const meeting = call.role === "vampire" && desk.view.phase?.truce;
  const finished = call.pick !== null && !owedResult(call);

  return (
    <section class="desk-stack" aria-label={name}>
      {!finished && (
        <Say>
          {meeting ? t("callStep.meet", { name }) : t(`callStep.wake.${call.role as Called}`, { name })}
        </Say>
      )}
      {call.pretend && !meeting && <Warning>{t(`callStep.pretend.${call.pretend}`)}</Warning>}
      {call.pick && (
        <div class="desk-row">
          <Portrait of={call.role} />
          <p class="desk-grow">
            {call.pick === "pass" ? t("callStep.passed") : `${t("callStep.target")} ${nameOf(call.pick)}`}
          </p>
          {call.locked ? (
            <Lock size={20} />
          ) : (
            <Action
              icon={Pencil}
              label={t("callStep.correct")}
              onClick={() => desk.open(<TargetSheet id={call.id} />)}
            />
          )}
        </div>
      )}
      {call.locked && !call.result && <p class="desk-hint">{t("callStep.locked")}</p>}
      {call.result && (
        <Action
          icon={Eye}
          label={t("callStep.again")}
          onClick={() => desk.open(<ResultCard id={call.id} />)}
        />
      )}
      {(finished || !takesPick(call)) && (
        <Say>{t("callStep.sleep", { name, many: call.role === "vampire" })}</Say>
      )}
      {call.pretend !== "dead" && (
        <Peek label={t("callStep.who")}>
          <strong>{name}:</strong> {call.seats.map(nameOf).join(", ")}
        </Peek>
      )}
    </section>
  );
}
