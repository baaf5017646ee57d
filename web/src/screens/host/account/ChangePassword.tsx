import { KeyRound } from "lucide-preact";
import { useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import { changePassword } from "../../../platform/net/api";
import { Sheet } from "../../../platform/ui/Sheet";
import { Action } from "../controls/Action";
import { NewPasswordForm } from "./NewPasswordForm";
import { PasswordField } from "./PasswordField";

const text = words(
  { title: "Parolanı değiştir", old: "Şimdiki parola", changed: "Parolan değişti.", done: "Tamam" },
  {
    title: "Change your password",
    old: "Current password",
    changed: "Your password has been changed.",
    done: "Done",
  },
);

export function ChangePassword({ name }: { name: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Action kind="quiet" icon={KeyRound} label={text().title} onClick={() => setOpen(true)} />
      {open && <PasswordSheet name={name} onClose={() => setOpen(false)} />}
    </>
  );
}

function PasswordSheet({ name, onClose }: { name: string; onClose(): void }) {
  const t = text();
  const [old, setOld] = useState("");
  const [changed, setChanged] = useState(false);
  const done = changed && <Action kind="primary" label={t.done} onClick={onClose} />;
  return (
    <Sheet title={t.title} onClose={onClose} footer={done}>
      <p role="status">{changed && t.changed}</p>
      {!changed && (
        <NewPasswordForm
          name={name}
          send={(chosen) => changePassword(old, chosen)}
          onSaved={() => setChanged(true)}
        >
          <PasswordField label={t.old} kind="current" value={old} onChange={setOld} />
        </NewPasswordForm>
      )}
    </Sheet>
  );
}
