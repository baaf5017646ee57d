import { Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { Sheet } from "../../../platform/ui/Sheet";
import { mayChooseGroup } from "../../../screens/player/lobby/choosing";
import { Groups } from "../../../screens/player/lobby/Groups";
import type { SeatedProps } from "../../../screens/player/Seated";
import { t } from "./locales";

/** The list closes as soon as a group is chosen, so it has nothing to say after that. */
export const LateGroups = (props: SeatedProps) => <Groups {...props} groupHint={t("groupHint")} wait="" />;

/** Between questions, for a player who has no table yet. */
export function GroupButton(props: SeatedProps) {
  const [open, setOpen] = useState(false);
  if (!mayChooseGroup(props.view)) return null;
  return (
    <>
      <button type="button" class="button primary" onClick={() => setOpen(true)}>
        <Users size={20} aria-hidden="true" />
        {t("lateGroups.label")}
      </button>
      {open && (
        <Sheet title={t("lateGroups.label")} tall onClose={() => setOpen(false)}>
          <LateGroups {...props} />
        </Sheet>
      )}
    </>
  );
}
