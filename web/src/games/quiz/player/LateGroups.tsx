import { Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import { Sheet } from "../../../platform/ui/Sheet";
import { mayChooseGroup } from "../../../screens/player/lobby/choosing";
import { Groups } from "../../../screens/player/lobby/Groups";
import type { SeatedProps } from "../../../screens/player/Seated";

export const groupHint = words(
  "Herkes kendi telefonundan cevap verir. Grubun puanı, üyelerinin ortalamasıdır.",
  "Everyone answers on their own phone. The group's score is its members' average.",
);

const label = words("Bir gruba katıl", "Join a group");

/** The list closes as soon as a group is chosen, so it has nothing to say after that. */
export const LateGroups = (props: SeatedProps) => <Groups {...props} groupHint={groupHint()} wait="" />;

/** Between questions, for a player who has no table yet. */
export function GroupButton(props: SeatedProps) {
  const [open, setOpen] = useState(false);
  if (!mayChooseGroup(props.view)) return null;
  return (
    <>
      <button type="button" class="button primary" onClick={() => setOpen(true)}>
        <Users size={20} aria-hidden="true" />
        {label()}
      </button>
      {open && (
        <Sheet title={label()} tall onClose={() => setOpen(false)}>
          <LateGroups {...props} />
        </Sheet>
      )}
    </>
  );
}
