import { Pencil } from "lucide-preact";
import { useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import { remember } from "../../../platform/net/storage";
import { Sheet } from "../../../platform/ui/Sheet";
import { NameForm } from "../NameForm";
import type { SeatedProps } from "../Seated";

const texts = words(
  { change: "Adımı düzelt", name: "Adın", save: "Kaydet" },
  { change: "Change my name", name: "Your name", save: "Save" },
);

export function OwnName({ link, me, iconOnly }: SeatedProps & { iconOnly?: boolean }) {
  const [open, setOpen] = useState(false);

  async function rename(name: string) {
    const refusal = await link.send({ type: "rename_self", name });
    if (refusal) return refusal;
    remember("name", name);
    setOpen(false);
    return null;
  }

  return (
    <>
      <button type="button" class="button" data-icon-only={iconOnly} onClick={() => setOpen(true)}>
        <Pencil size={20} aria-hidden="true" />
        <span class={iconOnly ? "visually-hidden" : undefined}>{texts().change}</span>
      </button>
      {open && (
        <Sheet title={texts().change} tall onClose={() => setOpen(false)}>
          <NameForm
            label={texts().name}
            action={texts().save}
            initial={me.name}
            autofocus
            onSubmit={rename}
          />
        </Sheet>
      )}
    </>
  );
}
