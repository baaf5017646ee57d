import { useState } from "preact/hooks";
import type { Show } from "../../protocol";
import type { Opened } from "../host/drafts/opening";
import { useDocument } from "../host/drafts/useDocument";
import { showName } from "../host/order/items";
import { type Draft, type PlanProps, SHOWS } from "./draft";
import { GuestsCard } from "./GuestsCard";
import type { Games } from "./itemParts";
import { LookCard } from "./LookCard";
import { t } from "./locales";
import { OrderEditor } from "./OrderEditor";
import { Preview } from "./Preview";
import { SaveBar } from "./SaveBar";
import { useChecks } from "./useChecks";
import "./Editor.css";

interface Props {
  host: string;
  opened: Opened<Show, Draft>;
  games: Games;
  onOpenDraft(slot: string): void;
}

export function Editor({ host, opened, games, onOpenDraft }: Props) {
  const editing = useDocument(SHOWS, host, opened, opened.slot ? undefined : () => opened.draft);
  const { plan } = editing.draft;
  const [selected, select] = useState<string | null>(null);
  const checks = useChecks(plan);
  const onChange: PlanProps["onChange"] = (change) =>
    editing.setDraft((draft) => ({ ...draft, plan: { ...draft.plan, ...change(draft.plan) } }));
  const item = plan.items.find(({ id }) => id === selected);

  return (
    <>
      <h1 class="shows-heading">{showName(plan)}</h1>
      <div class="shows-editor">
        <div class="desk-stack">
          {editing.others.map(({ slot, draft }) => (
            <div key={slot} class="desk-card">
              <p>{t("otherDraft", { name: showName(draft.plan) })}</p>
              <button type="button" class="button" onClick={() => onOpenDraft(slot)}>
                {t("openDraft")}
              </button>
            </div>
          ))}
          <LookCard plan={plan} onChange={onChange} />
        </div>
        <Preview plan={plan} slide={item?.kind === "game" ? undefined : item} />
        <div class="desk-stack">
          <OrderEditor
            plan={plan}
            games={games}
            checks={checks}
            selected={selected}
            onSelect={select}
            onChange={onChange}
          />
          <GuestsCard plan={plan} onChange={onChange} />
        </div>
      </div>
      <SaveBar id={opened.id} editing={editing} checks={checks} />
    </>
  );
}
