import { Pencil } from "lucide-preact";
import { useState } from "preact/hooks";
import { remember } from "../../../platform/net/storage";
import { Sheet } from "../../../platform/ui/Sheet";
import { t } from "../locales";
import { NameForm } from "../NameForm";
import type { SeatedProps } from "../Seated";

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
        <span class={iconOnly ? "visually-hidden" : undefined}>{t("ownName.change")}</span>
      </button>
      {open && (
        <Sheet title={t("ownName.change")} tall onClose={() => setOpen(false)}>
          <NameForm
            label={t("ownName.name")}
            action={t("ownName.save")}
            initial={me.name}
            autofocus
            onSubmit={rename}
          />
        </Sheet>
      )}
    </>
  );
}
