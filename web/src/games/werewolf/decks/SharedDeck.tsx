import { useEffect, useState } from "preact/hooks";
import { ShareLink } from "../../../platform/ui/ShareLink";
import { AccountPage } from "../../../screens/host/account/AccountPage";
import { useSession } from "../../../screens/host/account/useSession";
import { sizeOf } from "../host/setup/deck";
import { LISTED_ROLES } from "../roles";
import { decode, encode, linkTo } from "./code";
import { makesAGame } from "./faults";
import { t } from "./locales";
import { RoleTile } from "./RoleTile";
import { SaveForm } from "./SaveForm";
import "../../../screens/host/desk.css";

/** Where a deck's link leads. The deck is in the address, so anyone can read it, on any server. */
export function SharedDeck() {
  const [deck, setDeck] = useState(() => decode(location.hash));
  useEffect(() => {
    const follow = () => setDeck(decode(location.hash));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const [session] = useSession();
  const hosts = session?.standing && session.standing !== "player";

  return (
    <AccountPage>
      {deck ? (
        <>
          <section class="desk-card">
            <h2>{t("shared.title", { size: sizeOf(deck) })}</h2>
            {LISTED_ROLES.filter((role) => deck[role]).map((role) => (
              <RoleTile key={role} role={role} count={deck[role] ?? 0} />
            ))}
          </section>
          <section class="desk-card">
            <h2>{t("shared.play")}</h2>
            {hosts && makesAGame(deck, { reveal: "moderator" }) && <SaveForm deck={deck} />}
            <p>{t("shared.how")}</p>
            <code class="desk-code">{encode(deck)}</code>
            <ShareLink label={t("share.label")} message={t("share.message")} url={linkTo(deck)} />
          </section>
        </>
      ) : (
        <p class="desk-card refusal">{t("badCode")}</p>
      )}
      <a class="button" href="/host">
        {t("shared.desk")}
      </a>
    </AccountPage>
  );
}
