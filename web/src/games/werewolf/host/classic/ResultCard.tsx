import { Vignette } from "../../../../platform/art/Vignette";
import { words } from "../../../../platform/i18n/language";
import { Sheet } from "../../../../platform/ui/Sheet";
import { Action } from "../../../../screens/host/controls/Action";
import { RolePortrait } from "../../art/RolePortrait";
import { roleNames } from "../../terms";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { callName } from "./steps";
import "./classic.css";

const text = words(
  { notVampire: "Vampir değil", none: "Bu gece sonuç yok", shown: "Gösterdim" },
  { notVampire: "Not a vampire", none: "No result tonight", shown: "Shown" },
);

/** Turned towards the woken player, so it covers the whole desk. Every finding glows alike in a dark room. */
export function ResultCard({ id }: { id: string }) {
  const t = text();
  const desk = useWerewolfDesk();
  const call = desk.view.calls?.find((one) => one.id === id);
  if (!call?.result) return null;
  const { target, finding } = call.result;
  const role = finding !== "not_vampire" && finding;
  const close = () => desk.close();

  return (
    <Sheet title={callName(call)} onClose={close}>
      <div class="desk-result">
        <p class="desk-result-name">{target.name}</p>
        <div class="desk-result-art">
          {role ? <RolePortrait role={role} /> : <Vignette motif={finding ? "lantern" : "moon"} />}
        </div>
        <p class="desk-result-finding">{role ? roleNames()[role] : finding ? t.notVampire : t.none}</p>
        <Action label={t.shown} onClick={close} />
      </div>
    </Sheet>
  );
}
