import { useState } from "preact/hooks";
import { SearchField } from "../../../platform/ui/SearchList";
import type { DeckRole } from "../../../protocol";
import { Stepper } from "../../../screens/host/controls/Stepper";
import { MOST_SEATS } from "../constants";
import { findRoles } from "../help/RoleGuide";
import type { Deck } from "../host/setup/deck";
import { SIDE_OF, sideName } from "../roles";
import { roleName } from "../terms";
import { countOf } from "./faults";
import { t } from "./locales";
import { RoleTile } from "./RoleTile";

const SIDES = ["vampires", "servant", "village", "turning", "alone"] as const;

interface Props {
  deck: Deck;
  /** Every death is revealed, which leaves a Medium nothing to learn. */
  noSecrets: boolean;
  onCount(role: DeckRole, count: number): void;
}

export function RolePicker({ deck, noSecrets, onCount }: Props) {
  const [typed, setTyped] = useState("");
  const found = findRoles(typed);
  return (
    <>
      <div class="deck-search">
        <SearchField label={t("picker.search")} value={typed} onChange={setTyped} />
      </div>
      <p class="desk-hint" role="status">
        {found.length ? t("picker.swaps") : t("picker.none")}
      </p>
      {SIDES.map((side) => {
        const roles = found.filter((role) => SIDE_OF[role] === side);
        return (
          roles.length > 0 && (
            <section key={side} class="desk-rows">
              <h3 class="deck-heading">
                {sideName(side)} · {countOf(deck, roles)}
              </h3>
              {roles.map((role) => {
                const [count, barred] = [deck[role] ?? 0, role === "medium" && noSecrets];
                return (
                  <RoleTile key={role} role={role} count={count} note={barred && t("picker.noMedium")}>
                    <Stepper
                      label={roleName(role)}
                      value={count}
                      min={0}
                      max={barred ? count : MOST_SEATS}
                      onChange={(wanted) => onCount(role, wanted)}
                    />
                  </RoleTile>
                );
              })}
            </section>
          )
        );
      })}
    </>
  );
}
