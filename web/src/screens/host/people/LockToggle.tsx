import { words } from "../../../platform/i18n/language";
import { Toggle } from "../controls/Toggle";
import { useDraft } from "../controls/useDraft";
import { useDesk } from "../useDesk";

const text = words(
  { lock: "Katılımı kilitle", hint: "Yeni kimse giremez; odadakiler bağlantıları kopsa da dönebilir." },
  { lock: "Lock the room", hint: "Nobody new can join. Those inside can still come back if they drop out." },
);

export function LockToggle() {
  const desk = useDesk();
  const [locked, setLocked] = useDraft(desk.view.room?.locked === true, (next) =>
    desk.send({ type: "lock", locked: next }),
  );
  return (
    <Toggle label={text().lock} hint={locked ? text().hint : undefined} on={locked} onChange={setLocked} />
  );
}
