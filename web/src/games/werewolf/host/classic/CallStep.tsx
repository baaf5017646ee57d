import { Eye, Lock, Pencil } from "lucide-preact";
import { Action } from "../../../../screens/host/controls/Action";
import { Warning } from "../../../../screens/host/controls/Warning";
import { Peek } from "../../../../screens/host/overlays/Peek";
import { Say } from "../../../../screens/host/play/Say";
import { wakesAs } from "../../roles";
import { pickName } from "../../terms";
import { Portrait } from "../controls/Portrait";
import { t } from "../locales";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { ResultCard } from "./ResultCard";
import { callName, owedResult, type Turn, takesPick } from "./steps";
import { TargetSheet } from "./TargetSheet";

/** One role's turn: wake it, record whom it points at, send it back to sleep. */
export function CallStep({ turn }: { turn: Turn }) {
  const { call, again } = turn;
  const desk = useWerewolfDesk();
  const name = callName(call);
  const nameOf = (seat: string) => desk.view.houses?.[seat]?.name;
  const meeting = call.role === "vampire" && desk.view.phase?.truce;
  const finished = call.pick !== null && !owedResult(turn);
  const waking = () => {
    if (again) return t("callStep.wakeAgain", { name });
    return meeting
      ? t("callStep.meet", { name })
      : t(`callStep.wake.${wakesAs(call.role) ?? "vampire"}`, { name });
  };

  return (
    <section class="desk-stack" aria-label={name}>
      {(again || !finished) && <Say>{waking()}</Say>}
      {call.pretend && !meeting && !(again && takesPick(call)) && (
        <Warning>{t(`callStep.pretend.${call.pretend}`)}</Warning>
      )}
      {call.pick && (
        <div class="desk-row">
          <Portrait of={call.role} />
          <p class="desk-grow">
            {call.pick === "pass"
              ? t("callStep.passed")
              : `${t("callStep.target")} ${pickName(call.pick, nameOf)}`}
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
      {again && call.pick === "pass" && <p class="desk-hint">{t("callStep.nothingToShow")}</p>}
      {!turn.tells && takesPick(call) && <p class="desk-hint">{t("callStep.later")}</p>}
      {call.locked && !call.result && !again && <p class="desk-hint">{t("callStep.locked")}</p>}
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
