import { useMemo } from "preact/hooks";
import { refusalTexts } from "../../platform/i18n/refusals";
import { findRoom } from "../../platform/net/api";
import { useApi } from "../../platform/net/query";
import { followAddress } from "../venue/address";
import { AccountPage } from "./account/AccountPage";
import { Layout } from "./Layout";
import { t } from "./locales";
import { Desk, DeskContext } from "./useDesk";

/** Finds the room and connects to it. The desk keeps nothing of the game, so it reopens live in any phase. */
export function Room({ code }: { code: string }) {
  const found = useApi(["room", code], findRoom).data;
  const desk = useMemo(() => found?.value && new Desk(followAddress(found.value)), [found]);
  const refusal = found?.refusal ?? desk?.link.refusal.value;

  if (refusal) {
    const signedOut = refusal === "signed_out";
    const erased = desk && refusal === "no_such_room";
    const why = erased
      ? t("room.erased")
      : refusal === "not_allowed"
        ? t("room.outside")
        : refusalTexts()[refusal];
    return (
      <AccountPage>
        <section class="desk-card">
          <p class="refusal" role="alert">
            {why}
          </p>
          <a class="button primary" href={signedOut ? location.pathname : "/host"}>
            {signedOut ? t("room.signIn") : t("room.rooms")}
          </a>
        </section>
      </AccountPage>
    );
  }
  if (!desk?.view.phase) return <AccountPage />;
  return (
    <DeskContext.Provider value={desk}>
      <Layout />
    </DeskContext.Provider>
  );
}
