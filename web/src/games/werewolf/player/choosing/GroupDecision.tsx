import { ChevronRight } from "lucide-preact";
import { useState } from "preact/hooks";
import { inGroups } from "../../../../platform/net/reading";
import { Sheet } from "../../../../platform/ui/Sheet";
import type { View } from "../../../../protocol";
import { matesOf } from "../../../../screens/player/Mates";
import { t } from "../locales";
import "./GroupDecision.css";

/** The names of the group's members who chose `option`. */
export function backersOf(view: View, option: string): string {
  if (!inGroups(view)) return "";
  const backers = Object.entries(view.choices ?? {}).filter(([, chosen]) => chosen === option);
  return backers.flatMap(([member]) => view.mates?.[member]?.name ?? []).join(", ");
}

/** The group's choice as it stands. It opens to show each member's. */
export function GroupDecision({ view, nameOf }: { view: View; nameOf(option: string): string | undefined }) {
  const [open, setOpen] = useState(false);
  if (!inGroups(view)) return null;
  const mates = matesOf(view);
  const choiceOf = (member: string) => nameOf(view.choices?.[member] ?? "");
  return (
    <>
      <button type="button" class="phone-decision" onClick={() => setOpen(true)}>
        <span class="phone-decision-text">
          <span class="phone-label phone-line">{t("groupDecision.decision")}</span>{" "}
          <b class="phone-line" aria-live="polite">
            {nameOf(view.decision ?? "") ?? t("groupDecision.none")}
          </b>
        </span>{" "}
        <span class="muted">
          {mates.filter((mate) => view.choices?.[mate.id]).length}/{mates.length}
        </span>
        <ChevronRight size={18} aria-hidden="true" />
      </button>
      {open && (
        <Sheet title={t("groupDecision.decision")} onClose={() => setOpen(false)}>
          <p class="muted">{t("groupDecision.rule")}</p>
          <ul class="phone-split">
            {mates.map((mate) => (
              <li key={mate.id}>
                <bdi>{mate.name}</bdi>{" "}
                {choiceOf(mate.id) ? (
                  <b>{choiceOf(mate.id)}</b>
                ) : (
                  <i class="muted">{t("groupDecision.silent")}</i>
                )}
              </li>
            ))}
          </ul>
        </Sheet>
      )}
    </>
  );
}
