import { useMemo } from "preact/hooks";
import { words } from "../../platform/i18n/language";
import { refusalTexts } from "../../platform/i18n/refusals";
import { findRoom } from "../../platform/net/api";
import { useFetched } from "../../platform/net/useFetched";
import { followAddress } from "../venue/address";
import { AccountPage } from "./account/AccountPage";
import { Layout } from "./Layout";
import { Desk, DeskContext } from "./useDesk";

const text = words(
  {
    rooms: "Odalarına dön",
    signIn: "Giriş yap",
    outside: "Bu odanın ekibinde değilsin. Odanın sahibinden davet iste.",
    erased: "Bu oda silindi.",
  },
  {
    rooms: "Back to your rooms",
    signIn: "Sign in",
    outside: "You are not in this room's crew. Ask its owner for an invitation.",
    erased: "This room has been erased.",
  },
);

/** Finds the room and connects to it. The desk keeps nothing of the game, so it reopens live in any phase. */
export function Room({ code }: { code: string }) {
  const found = useFetched(code, findRoom);
  const desk = useMemo(() => found?.value && new Desk(followAddress(found.value)), [found]);
  const refusal = found?.refusal ?? desk?.link.refusal.value;

  if (refusal) {
    const signedOut = refusal === "signed_out";
    const erased = desk && refusal === "no_such_room";
    const why = erased ? text().erased : refusal === "not_allowed" ? text().outside : refusalTexts()[refusal];
    return (
      <AccountPage>
        <section class="desk-card">
          <p class="refusal" role="alert">
            {why}
          </p>
          <a class="button primary" href={signedOut ? location.pathname : "/host"}>
            {signedOut ? text().signIn : text().rooms}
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
