import { Toggle } from "../controls/Toggle";
import { useDraft } from "../controls/useDraft";
import { t } from "../locales";
import { useDesk } from "../useDesk";

export function LockToggle() {
  const desk = useDesk();
  const [locked, setLocked] = useDraft(desk.view.room?.locked === true, (next) =>
    desk.send({ type: "lock", locked: next }),
  );
  return (
    <Toggle
      label={t("lockToggle.lock")}
      hint={locked ? t("lockToggle.hint") : undefined}
      on={locked}
      onChange={setLocked}
    />
  );
}
