import { LifeBuoy } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { refusalTexts } from "../../../platform/i18n/refusals";
import type { Link } from "../../../platform/net/link";
import { Connecting } from "../join/Door";
import { JoinMessage } from "../join/JoinMessage";
import { t } from "../locales";

/** Spends a rescue code. `SeatTokens` takes it off the screen once the link has a member. */
export function Rescuing({ link, secret, onGiveUp }: { link: Link; secret: string; onGiveUp(): void }) {
  const [refused, setRefused] = useState(false);
  const heard = link.view.value !== null;
  useEffect(() => {
    if (heard) link.send({ type: "rescue", secret }).then((refusal) => setRefused(refusal !== null));
  }, [link, secret, heard]);

  if (!refused) return <Connecting text={t("rescuing.fetching")} />;
  return (
    <JoinMessage icon={LifeBuoy} title={t("rescuing.refused")} text={refusalTexts().bad_rescue}>
      <button type="button" class="button primary" onClick={onGiveUp}>
        {t("rescuing.back")}
      </button>
    </JoinMessage>
  );
}
