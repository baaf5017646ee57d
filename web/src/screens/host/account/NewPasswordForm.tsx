import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import type { Result } from "../../../platform/net/api";
import type { Host } from "../../../protocol";
import { ShowablePasswordField } from "./PasswordField";
import { useRequest } from "./useRequest";

const text = words(
  {
    label: "Yeni parola",
    advice:
      "En az 8 karakter. Diğer cihazlardaki oturumların kapanır, kullanılmamış davetlerin geçersiz olur.",
    save: "Parolayı kaydet",
    wrong: "Şimdiki parolan bu değil. Yeniden yaz.",
  },
  {
    label: "New password",
    advice:
      "At least 8 characters. Your other devices are signed out, and your unused invitations stop working.",
    save: "Save the password",
    wrong: "That is not your current password. Type it again.",
  },
);

/** What a reset link is answered with once it no longer works. */
export const deadResetLink = words(
  "Bu bağlantı kullanılmış, geri çekilmiş ya da süresi dolmuş. Yöneticiden yenisini iste.",
  "This link has been used or withdrawn, or has expired. Ask an admin for a new one.",
);

interface Props {
  /** The account's. */
  name: string;
  send(password: string): Promise<Result<Host>>;
  onSaved(): void;
  children?: ComponentChildren;
}

export function NewPasswordForm({ name, send, onSaved, children }: Props) {
  const t = text();
  const [password, setPassword] = useState("");
  const request = useRequest({ wrong_password: t.wrong, bad_invitation: deadResetLink() });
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
        label={t.label}
        kind="new"
        hint={t.advice}
        value={password}
        onChange={setPassword}
      />
      {request.refusal}
      <button type="submit" class="button primary" disabled={request.busy}>
        {t.save}
      </button>
    </form>
  );
}
