import { LogIn } from "lucide-preact";
import { useState } from "preact/hooks";
import { call, signIn, whoami } from "../../../platform/net/api";
import { useFirstLoad } from "../../../platform/net/useFirstLoad";
import { Lazy } from "../../../platform/ui/Lazy";
import type { RoomSeason } from "../../../protocol";
import { t } from "./locales";
import type { Recognised } from "./useRecognition";

const seasonOf = (room: string) => call<RoomSeason | null>("GET", `rooms/${room}/season`);
const loadForm = () => import("./signInForm");

/** In the room's sheet: the evening's season, and by which account the guest is known in it. */
export function SeasonNote({ room, guest }: { room: string; guest: Recognised | null }) {
  const season = useFirstLoad(room, seasonOf)?.value;
  const [signingIn, setSigningIn] = useState(false);
  if (!season && !guest?.account) return null;

  async function begin() {
    guest?.recognise();
    setSigningIn(!(await whoami()).value?.host);
  }
  function enter() {
    guest?.recognise();
    setSigningIn(false);
  }

  return (
    <section class="phone-stack">
      <h3 class="phone-label">{t("title")}</h3>
      {season && <p>{t("counts", { season: season.name })}</p>}
      {guest?.account ? (
        <>
          <p class="muted">{t("known", { account: guest.account })}</p>
          <button type="button" class="button" onClick={guest.disown}>
            {t("disown")}
          </button>
        </>
      ) : signingIn ? (
        <Lazy load={loadForm}>
          {({ AccountForm }) => (
            <AccountForm
              title={t("signIn")}
              verb={t("enter")}
              registers={false}
              send={signIn}
              onEnter={enter}
            />
          )}
        </Lazy>
      ) : (
        <>
          <p class="muted">{t("sameName")}</p>
          {guest && (
            <button type="button" class="button" onClick={begin}>
              <LogIn size={20} aria-hidden="true" />
              {t("signIn")}
            </button>
          )}
        </>
      )}
    </section>
  );
}
