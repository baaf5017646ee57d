import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Result } from "../../../platform/net/api";
import type { Host } from "../../../protocol";
import { t } from "../locales";
import { ShowablePasswordField } from "./PasswordField";
import { useRequest } from "./useRequest";

interface Props {
  /** The account's. */
  name: string;
  send(password: string): Promise<Result<Host>>;
  onSaved(): void;
  children?: ComponentChildren;
}

export function NewPasswordForm({ name, send, onSaved, children }: Props) {
  const [password, setPassword] = useState("");
  const request = useRequest({
    wrong_password: t("newPasswordForm.wrong"),
    bad_invitation: t("deadResetLink"),
  });
  const submit = (event: Event) => {
    event.preventDefault();
    request.run(send(password), onSaved);
  };
  return (
    <form class="desk-stack" onSubmit={submit}>
      {/* So that a password manager files it under the right account. */}
      <input hidden readOnly autocomplete="username" value={name} />
      {children}
      <ShowablePasswordField
        label={t("newPasswordForm.label")}
        kind="new"
        hint={t("newPasswordForm.advice")}
        value={password}
        onChange={setPassword}
      />
      {request.refusal}
      <button type="submit" class="button primary" disabled={request.busy}>
        {t("newPasswordForm.save")}
      </button>
    </form>
  );
}
