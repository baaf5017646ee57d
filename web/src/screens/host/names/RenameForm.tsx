import { useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../../../platform/constants";
import type { Command } from "../../../protocol";
import { t } from "../locales";
import { useDesk } from "../useDesk";
import "./RenameForm.css";

export function RenameForm({ name, command }: { name: string; command(name: string): Command }) {
  const desk = useDesk();
  const [typed, setTyped] = useState(name);
  const submit = (event: Event) => {
    event.preventDefault();
    desk.closeAfter(desk.send(command(typed)));
  };
  return (
    <form class="desk-rename" onSubmit={submit}>
      <label class="desk-labelled desk-grow">
        {t("renameForm.name")}
        <input
          class="field"
          autocomplete="off"
          maxLength={MAX_NAME_LENGTH}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button" disabled={typed === name}>
        {t("renameForm.save")}
      </button>
    </form>
  );
}
