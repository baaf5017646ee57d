import { Copy, Pencil, Plus, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { refusalTexts } from "../../platform/i18n/refusals";
import { ownMedia } from "../../platform/media/upload";
import { refresh, useApi } from "../../platform/net/query";
import { Sheet } from "../../platform/ui/Sheet";
import type { ShowCard } from "../../protocol";
import { brandOf } from "../branding/brand";
import { dayAndTime } from "../host/account/dates";
import { useRequest } from "../host/account/useRequest";
import { Action } from "../host/controls/Action";
import { BLANK, begin } from "../host/drafts/opening";
import { keepUnsaved, storageOf, unsavedIn } from "../host/drafts/unsaved";
import { deleteShow, myShows } from "../host/order/api";
import { nameOf, showName } from "../host/order/items";
import { type Draft, SHOWS } from "./draft";
import { t } from "./locales";
import { OpenRoomButton } from "./OpenRoomButton";
import "./ShowList.css";

/** One that only this device has lacks the rest. */
type Listed = Pick<ShowCard, "id" | "name" | "branding"> & Partial<ShowCard>;

export function ShowList({ host }: { host: string }) {
  const listed = useApi(["shows", "listed"], myShows).data;
  const [doomed, setDoomed] = useState<Listed | null>(null);
  const request = useRequest();
  const storage = storageOf(SHOWS, host);
  const unsaved = unsavedIn<Draft>(storage);
  const saved = listed?.value ?? [];
  const neverSaved = unsaved
    .filter(
      (one) => one === unsaved.find(({ id }) => id === one.id) && !saved.some(({ id }) => id === one.id),
    )
    .map(({ id, draft: { plan } }) => ({ id, name: plan.name, branding: plan.branding }));

  const remove = ({ id }: Listed) =>
    request.run(deleteShow(id), () => {
      for (const one of unsaved) if (one.id === id) keepUnsaved(storage, one.slot, null);
      setDoomed(null);
      refresh("shows");
    });

  return (
    <>
      <h1 class="shows-heading">{t("title")}</h1>
      <ul class="shows-list">
        <li class="desk-card shows-new">
          <p>{t("about")}</p>
          <button
            type="button"
            class={saved.length ? "button" : "button primary"}
            onClick={() => begin(BLANK)}
          >
            <Plus aria-hidden="true" />
            {t("new")}
          </button>
          {!listed?.value && <p role="status">{listed ? refusalTexts()[listed.refusal] : t("loading")}</p>}
        </li>
        {listed?.value &&
          [...neverSaved, ...saved].map((show) => (
            <Bill
              key={show.id}
              show={show}
              unsaved={unsaved.some(({ id }) => id === show.id)}
              onDelete={() => setDoomed(show)}
            />
          ))}
      </ul>
      {doomed && (
        <Sheet
          title={t("deleting.title", { name: showName(doomed) })}
          onClose={() => setDoomed(null)}
          footer={<Action kind="danger" label={t("delete")} onClick={() => remove(doomed)} />}
        >
          <p>{t("deleting.body")}</p>
          {request.refusal}
        </Sheet>
      )}
    </>
  );
}

function Bill({ show, unsaved, onDelete }: { show: Listed; unsaved: boolean; onDelete(): void }) {
  const brand = brandOf(show.branding, ownMedia);
  const name = showName(show);
  return (
    <li class="desk-card shows-bill" aria-label={name}>
      <header style={brand.properties}>
        {brand.logo("tiny")}
        <h2>{name}</h2>
      </header>
      <p class="desk-hint">
        {show.games?.map((game) => nameOf({ kind: "game", game })).join(" · ")}
        {show.saved_at && <span>{dayAndTime(show.saved_at)}</span>}
        {unsaved && <b>{t("unsaved")}</b>}
      </p>
      <div class="shows-bill-tools">
        <a class="button" href={`#${show.id}`}>
          <Pencil size={18} aria-hidden="true" />
          {t("edit")}
        </a>
        {show.saved_at && <Action icon={Copy} label={t("duplicate")} onClick={() => begin(show.id)} />}
        <button type="button" class="button" aria-label={t("delete")} onClick={onDelete}>
          <Trash2 size={20} />
        </button>
      </div>
      {show.saved_at && <OpenRoomButton show={show.id} />}
    </li>
  );
}
