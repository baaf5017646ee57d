import { Drama } from "lucide-preact";
import { language } from "../../platform/i18n/language";
import { refusalTexts } from "../../platform/i18n/refusals";
import { useApi } from "../../platform/net/query";
import { navigate } from "../../platform/ui/history";
import type { Rehearsal, RoomCard } from "../../protocol";
import { Action } from "../host/controls/Action";
import { useDesk } from "../host/useDesk";
import { endRehearsal, rehearsalOf } from "./api";
import { t } from "./locales";
import { useRehearsalNotice } from "./RehearsalStrip";
import "./RehearsalBanner.css";

export const deskOf = (room: RoomCard) => `/host/${room.code}?r=${room.id}&lang=${language.value}`;

/** So that nobody takes a room of bots for the evening's. */
export function RehearsalBanner() {
  const { room } = useDesk();
  const notice = useRehearsalNotice();
  // Only whoever started it can end it.
  const own = useApi(["rehearsal", notice && room.id], rehearsalOf).data?.value;
  if (!notice) return null;
  const time = new Date(notice.ends_at).toLocaleTimeString(language.value, { timeStyle: "short" });
  return (
    <section class="venue-rehearsal desk-wide" aria-label={t("rehearsalBanner.title")}>
      <Drama size={28} />
      <p>
        <strong>{t("rehearsalBanner.title")}</strong> {t("rehearsalBanner.until", { time })}
      </p>
      {own && <EndRehearsal rehearsal={own} />}
    </section>
  );
}

/** From inside the rehearsal, it leads back to the real room. */
export function EndRehearsal({ rehearsal, onEnded }: { rehearsal: Rehearsal; onEnded?(): void }) {
  const desk = useDesk();

  async function end() {
    const { refusal } = await endRehearsal(rehearsal.room.id);
    if (refusal) desk.notice.value = { text: refusalTexts()[refusal], refused: true };
    else if (desk.room.id !== rehearsal.room.id) onEnded?.();
    else navigate(rehearsal.real ? deskOf(rehearsal.real) : "/host", "replace");
  }

  return <Action label={t("rehearsalBanner.end")} onClick={end} />;
}
