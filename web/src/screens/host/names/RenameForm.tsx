import { useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import { MAX_NAME_LENGTH } from "../../../platform/i18n/names";
import type { Command } from "../../../protocol";
import { useDesk } from "../useDesk";

const text = words({ name: "İsim", save: "Kaydet" }, { name: "Name", save: "Save" });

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
        {text().name}
        <input
          class="field"
          autocomplete="off"
          maxLength={MAX_NAME_LENGTH}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button" disabled={typed === name}>
        {text().save}
      </button>
    </form>
  );
}
