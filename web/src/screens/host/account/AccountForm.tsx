import { useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../../../platform/constants";
import type { Result } from "../../../platform/net/api";
import type { Host } from "../../../protocol";
import { t } from "../locales";
import { LostPassword } from "./LostPassword";
import { ShowablePasswordField } from "./PasswordField";
import { useRequest } from "./useRequest";

interface Props {
  title: string;
  /** The button's label. */
  verb: string;
  registers: boolean;
  send(name: string, password: string): Promise<Result<Host>>;
  onEnter(host: Host): void;
}

export function AccountForm({ title, verb, registers, send, onEnter }: Props) {
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const request = useRequest();

  const submit = (event: Event) => {
    event.preventDefault();
    request.run(send(name, password), onEnter);
  };

  return (
    <form class="desk-card" onSubmit={submit}>
      <h2>{title}</h2>
      <label class="desk-labelled">
        {t("accountForm.name")}
        <input
          class="field"
          autocomplete="username"
          autocapitalize="none"
          required
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <ShowablePasswordField
        label={t("accountForm.password")}
        kind={registers ? "new" : "current"}
        hint={registers ? t("accountForm.advice") : undefined}
        value={password}
        onChange={setPassword}
      />
      {request.refusal}
      <button type="submit" class="button primary" disabled={request.busy}>
        {verb}
      </button>
      {!registers && <LostPassword name={name} />}
    </form>
  );
}
