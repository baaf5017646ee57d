import { useState } from "preact/hooks";
import { refusalTexts } from "../../../platform/i18n/refusals";
import type { Result } from "../../../platform/net/api";
import { useApi } from "../../../platform/net/query";
import { BLANK } from "./address";
import { openSet } from "./api";
import { blankDraft, contentOf, draftOf, isOwnSave } from "./draft";
import { Editor } from "./Editor";
import { Frame } from "./Frame";
import { t } from "./locales";
import { keepUnsaved, unsavedOf } from "./unsaved";
import type { Opened } from "./useEditing";
import { copyTitle } from "./wording";

/** The editor, once the set at an address has been fetched. */
export function Opening({ host, address }: { host: string; address: string }) {
  const [slot, setSlot] = useState<string>();
  const opened = useApi(["set", address, host, slot], () => open(host, address, slot)).data;
  return (
    <Frame title={t("opening.title")} back={{ href: "#", label: t("sets.sets") }}>
      {opened?.value ? (
        <Editor host={host} opened={opened.value} onOpenDraft={setSlot} />
      ) : (
        <p role="status">{opened?.refusal ? refusalTexts()[opened.refusal] : t("sets.loading")}</p>
      )}
    </Frame>
  );
}

/** This device's unsaved work comes first, then the saved set, then what a new one begins from. */
async function open(host: string, address: string, slot?: string): Promise<Result<Opened>> {
  const [id = "", source] = address.split("/");
  const found = await openSet(id);
  if (found.refusal && found.refusal !== "no_such_set") return found;
  const saved = found.value ?? null;
  const latest = saved && draftOf(saved);
  const kept = unsavedOf(host).filter((one) => one.set === id);
  // They are alike if a save got through and its answer did not.
  const spent = kept.filter(({ draft }) => latest && contentOf(draft) === contentOf(latest));
  for (const one of spent) keepUnsaved(host, one.slot, null);
  const left = kept.filter((one) => !spent.includes(one));
  const chosen = left.find((one) => one.slot === slot) ?? left[0];
  if (chosen) {
    const revision = saved && isOwnSave(saved, chosen.draft) ? saved.revision : chosen.draft.revision;
    return { value: { id, saved, draft: { ...chosen.draft, revision }, slot: chosen.slot } };
  }
  if (latest) return { value: { id, saved, draft: latest } };
  if (!source) return { refusal: "no_such_set" };
  if (source === BLANK) return { value: { id, saved, draft: blankDraft() } };
  const original = await openSet(source);
  if (!original.value) return original;
  const copy = { ...draftOf(original.value), title: copyTitle(original.value.title), revision: 0 };
  return { value: { id, saved, draft: copy } };
}
