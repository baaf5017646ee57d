import { Clapperboard, Gamepad2, Pencil, Printer, RefreshCw } from "lucide-preact";
import { useApi, usePoll } from "../../../platform/net/query";
import { inGroups } from "../../../platform/net/reading";
import { useRequest } from "../account/useRequest";
import { Action } from "../controls/Action";
import { Warning } from "../controls/Warning";
import { DeskSheet } from "../overlays/DeskSheet";
import { inPlay } from "../roster";
import { useDesk } from "../useDesk";
import { applyShow, myShows, showChangedAt } from "./api";
import { showName } from "./items";
import { t } from "./locales";
import { OrderList } from "./OrderList";

const LOOK_EVERY_MS = 15_000;

export function OrderCard() {
  const desk = useDesk();
  const { view, room } = desk;
  const { show = "", changed_at = 0 } = view.running_order ?? {};
  // Only its author's desk gets an answer.
  const latest = usePoll(["shows", "changedAt", show], () => showChangedAt(show), LOOK_EVERY_MS);
  const applying = useApplying();
  return (
    <section class="desk-card" aria-label={t("title")}>
      <h2>{t("title")}</h2>
      {!inPlay(view) && latest !== undefined && latest > changed_at && (
        <>
          <Warning>{t("edited")}</Warning>
          <Action icon={RefreshCw} label={t("reapply")} onClick={() => applying.apply(show)} />
          {applying.refusal}
        </>
      )}
      <OrderList />
      {!inPlay(view) && (
        <div class="desk-tools">
          {latest !== undefined && (
            <a class="button" href={`/shows#${show}`}>
              <Pencil size={20} />
              {t("edit")}
            </a>
          )}
          <ChooseShow label={t("change")} />
          {inGroups(view) && (
            <a class="button" href={`/host/${room.code}/cards`}>
              <Printer size={20} />
              {t("cards")}
            </a>
          )}
          {view.running_order?.on_stage && (
            <Action
              icon={Gamepad2}
              label={t("aside")}
              onClick={() => desk.send({ type: "step_show", to: null })}
            />
          )}
        </div>
      )}
    </section>
  );
}

function useApplying() {
  const desk = useDesk();
  const request = useRequest();
  const apply = (id: string) =>
    request.run(applyShow(id, desk.room.id), () => {
      desk.close();
      desk.notice.value = { text: t("applied") };
    });
  return { ...request, apply };
}

export function ChooseShow({ label = t("use") }: { label?: string }) {
  const desk = useDesk();
  return <Action icon={Clapperboard} label={label} onClick={() => desk.open(<ShowsSheet />)} />;
}

function ShowsSheet() {
  const desk = useDesk();
  const { apply, busy, refusal } = useApplying();
  const current = desk.view.running_order?.show;
  const mine = useApi(["shows", "listed"], myShows).data?.value ?? [];
  const shows = [...mine].sort((a, b) => Number(b.id === current) - Number(a.id === current));
  return (
    <DeskSheet title={t("use")}>
      <p class="desk-hint">{t("applying")}</p>
      <ul class="desk-rows">
        {shows.map((show) => (
          <li key={show.id} class="desk-row">
            <span class="desk-grow">
              {showName(show)}
              {show.id === current && <span class="desk-hint">{t("current")}</span>}
            </span>
            <Action
              label={t("apply")}
              about={showName(show)}
              disabled={busy}
              onClick={() => apply(show.id)}
            />
          </li>
        ))}
      </ul>
      {refusal}
      <a class="button quiet" href="/shows">
        {t("yours")}
      </a>
    </DeskSheet>
  );
}
