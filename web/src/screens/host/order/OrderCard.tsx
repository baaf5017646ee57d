import { Clapperboard, Gamepad2, Printer } from "lucide-preact";
import { usePoll } from "../../../platform/net/query";
import { inGroups } from "../../../platform/net/reading";
import { useRequest } from "../account/useRequest";
import { Action } from "../controls/Action";
import { Warning } from "../controls/Warning";
import { DeskSheet } from "../overlays/DeskSheet";
import { inPlay } from "../roster";
import { useDesk } from "../useDesk";
import { applyShow, myShows } from "./api";
import { showName } from "./items";
import { t } from "./locales";
import { OrderList } from "./OrderList";

const LOOK_EVERY_MS = 15_000;

const useMyShows = () => usePoll(["shows", "mine"], myShows, LOOK_EVERY_MS);

export function OrderCard() {
  const desk = useDesk();
  const { view, room } = desk;
  const own = useMyShows()?.find(({ id }) => id === view.running_order?.show);
  const edited = own && own.revision !== view.running_order?.revision;
  return (
    <section class="desk-card" aria-label={t("title")}>
      <h2>{t("title")}</h2>
      <OrderList />
      {!inPlay(view) && (
        <>
          {edited && <Warning>{t("edited")}</Warning>}
          <div class="desk-tools">
            <ChooseShow label={own ? t("reapply") : t("change")} />
            {inGroups(view) && (
              <a class="button" href={`/host/${room.code}/cards`}>
                <Printer size={20} />
                {t("cards")}
              </a>
            )}
            {view.slide && (
              <Action
                icon={Gamepad2}
                label={t("aside")}
                onClick={() => desk.send({ type: "step_show", to: null })}
              />
            )}
          </div>
        </>
      )}
    </section>
  );
}

export function ChooseShow({ label = t("use") }: { label?: string }) {
  const desk = useDesk();
  return <Action icon={Clapperboard} label={label} onClick={() => desk.open(<ShowsSheet />)} />;
}

function ShowsSheet() {
  const desk = useDesk();
  const request = useRequest();
  const current = desk.view.running_order?.show;
  const shows = [...(useMyShows() ?? [])].sort((a, b) => Number(b.id === current) - Number(a.id === current));
  const apply = (id: string) =>
    request.run(applyShow(id, desk.room.id), () => {
      desk.close();
      desk.notice.value = { text: t("applied") };
    });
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
              disabled={request.busy}
              onClick={() => apply(show.id)}
            />
          </li>
        ))}
      </ul>
      {request.refusal}
      <a class="button quiet" href="/shows">
        {t("yours")}
      </a>
    </DeskSheet>
  );
}
