import { KeyRound } from "lucide-preact";
import { useState } from "preact/hooks";
import { changePassword } from "../../../platform/net/api";
import { Sheet } from "../../../platform/ui/Sheet";
import { Action } from "../controls/Action";
import { t } from "../locales";
import { NewPasswordForm } from "./NewPasswordForm";
import { PasswordField } from "./PasswordField";

export function ChangePassword({ name }: { name: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Action kind="quiet" icon={KeyRound} label={t("changePassword.title")} onClick={() => setOpen(true)} />
      {open && <PasswordSheet name={name} onClose={() => setOpen(false)} />}
    </>
  );
}

function PasswordSheet({ name, onClose }: { name: string; onClose(): void }) {
  const [old, setOld] = useState("");
  const [changed, setChanged] = useState(false);
  const done = changed && <Action kind="primary" label={t("changePassword.done")} onClick={onClose} />;
  return (
    <Sheet title={t("changePassword.title")} onClose={onClose} footer={done}>
      <p role="status">{changed && t("changePassword.changed")}</p>
      {!changed && (
        <NewPasswordForm
          name={name}
          send={(chosen) => changePassword(old, chosen)}
          onSaved={() => setChanged(true)}
        >
          <PasswordField label={t("changePassword.old")} kind="current" value={old} onChange={setOld} />
        </NewPasswordForm>
      )}
    </Sheet>
  );
}
