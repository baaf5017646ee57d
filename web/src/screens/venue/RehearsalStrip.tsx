import { useLayoutEffect } from "preact/hooks";
import { call, foundRoom } from "../../platform/net/api";
import { useFirstLoad } from "../../platform/net/useFirstLoad";
import type { RehearsalNotice } from "../../protocol";
import { t } from "../locales";
import "./RehearsalStrip.css";

const noticeOf = (room: string) => call<RehearsalNotice | null>("GET", `rooms/${room}/rehearsal/notice`);

/** Set if this page's room is a rehearsal. */
export const useRehearsalNotice = () => useFirstLoad(foundRoom.value, noticeOf)?.value;

/** Runs along the top of a phone or a TV for as long as its room is a rehearsal. */
export function RehearsalStrip({ screen }: { screen: "phone" | "tv" }) {
  const shown = Boolean(useRehearsalNotice());
  useLayoutEffect(() => {
    if (!shown) return;
    document.documentElement.dataset.rehearsal = screen;
    return () => document.documentElement.removeAttribute("data-rehearsal");
  }, [shown, screen]);
  if (!shown) return null;
  return (
    <aside class="rehearsal-strip" aria-label={t("rehearsal.name")}>
      <strong>{t("rehearsal.name")}</strong> {t("rehearsal.meaning")}
    </aside>
  );
}
