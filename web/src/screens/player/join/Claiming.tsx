import { UserCheck, UserX } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { refusalTexts } from "../../../platform/i18n/refusals";
import type { Link } from "../../../platform/net/link";
import type { Refusal } from "../../../protocol";
import { t } from "../locales";
import { Connecting } from "./Door";
import { JoinMessage } from "./JoinMessage";

interface Props {
  link: Link;
  name?: string;
  proof?: string | null;
  onBack(): void;
}

/** Asks the desks for a member's place. With no `name`, the room has been asked already. */
export function Claiming({ link, name, proof = null, onBack }: Props) {
  const [refusal, setRefusal] = useState<Refusal | null | undefined>(name ? undefined : null);
  const code = link.view.value?.claim_code;
  useEffect(() => {
    if (name) link.send({ type: "claim", name, proof }).then(setRefusal);
  }, [link, name, proof]);

  if (refusal === undefined) return <Connecting />;
  const why = refusal
    ? {
        ...refusalTexts(),
        no_such_member: t("claiming.reasons.no_such_member"),
        too_many_tries: t("claiming.reasons.too_many_tries"),
      }[refusal]
    : t("claiming.declined");
  const waiting = code && !refusal;
  return (
    <JoinMessage
      {...(waiting
        ? { icon: UserCheck, title: t("claiming.asked.title"), text: t("claiming.asked.text") }
        : { icon: UserX, title: t("claiming.refused"), text: why })}
    >
      {waiting && <p class="door-claim-code">{code}</p>}
      <button type="button" class="button" onClick={onBack}>
        {t("claiming.back")}
      </button>
    </JoinMessage>
  );
}
