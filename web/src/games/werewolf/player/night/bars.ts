import { words } from "../../../../platform/i18n/language";
import { openTargets, type Seat } from "../seat";

const reasons = words(
  {
    self: "kendini seçemezsin",
    last_night: "dün gece onu korudun",
    already: "onu daha önce korudun",
    dead: "o artık hayatta değil",
    pack: "senin takımından",
    alive: "yalnızca ölülere sorabilirsin",
    known: "rolü açıklandı ya da daha bu gece öldü",
  },
  {
    self: "you cannot choose yourself",
    last_night: "you protected them last night",
    already: "you have protected them before",
    dead: "they are dead",
    pack: "they are in your pack",
    alive: "you can ask only the dead",
    known: "their role is public, or they died only tonight",
  },
);

/** Why this seat may not name that one tonight. */
export function whyBarred({ view, me }: Seat, target: string): string {
  const why = reasons();
  const doctors = view.task?.reasons?.[target];
  if (view.card?.role === "medium" && openTargets(view).length > 0) {
    return view.dead?.[target] ? why.known : why.alive;
  }
  if (view.dead?.[target]) return why.dead;
  return why[doctors ?? (target === me.seat?.id ? "self" : "pack")];
}
