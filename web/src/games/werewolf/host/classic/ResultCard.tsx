import { Vignette } from "../../../../platform/art/Vignette";
import { Sheet } from "../../../../platform/ui/Sheet";
import { Action } from "../../../../screens/host/controls/Action";
import { RolePortrait } from "../../art/RolePortrait";
import { findingName, isRole } from "../../terms";
import { t } from "../locales";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { callName } from "./steps";
import "./ResultCard.css";

/** Turned towards the woken player, so it covers the whole desk. Every finding glows alike in a dark room. */
export function ResultCard({ id }: { id: string }) {
  const desk = useWerewolfDesk();
  const call = desk.view.calls?.find((one) => one.id === id);
  if (!call?.result) return null;
  const { target, second, finding, seen } = call.result;
  const role = finding && isRole(finding) && finding;
  const close = () => desk.close();

  return (
    <Sheet title={callName(call)} onClose={close}>
      <div class="desk-result">
        <p class="desk-result-name">{second ? `${target.name} + ${second.name}` : target.name}</p>
        <div class="desk-result-art">
          {role ? <RolePortrait role={role} /> : <Vignette motif={finding ? "lantern" : "moon"} />}
        </div>
        <p class="desk-result-finding" data-long={Boolean(second || seen)}>
          {finding ? findingName(finding, seen) : t("resultCard.none")}
        </p>
        <Action label={t("resultCard.shown")} onClick={close} />
      </div>
    </Sheet>
  );
}
