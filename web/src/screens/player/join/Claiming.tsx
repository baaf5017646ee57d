import { UserCheck, UserX } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import { refusalTexts } from "../../../platform/i18n/refusals";
import type { Link } from "../../../platform/net/link";
import type { Refusal } from "../../../protocol";
import { Connecting } from "./Door";
import { JoinMessage } from "./JoinMessage";

const texts = words(
  {
    asked: {
      title: "Bu sayıyı moderatöre göster",
      text: "Moderatör ya da bir yardımcısı onaylayınca yerin ve puanların bu telefona gelir.",
    },
    refused: "Yerin geri verilmedi",
    declined: "İsteğin onaylanmadı. Moderatörle konuş ya da başka bir isimle katıl.",
    reasons: {
      no_such_member: "Odada bu isimde kimse yok. Katılırken yazdığın ismi dene.",
      too_many_tries: "Bu isim için az önce bir istek gönderildi. Yarım dakika sonra tekrar dene.",
    },
    back: "Geri dön",
  },
  {
    asked: {
      title: "Show this number to the moderator",
      text: "Once they or a helper confirm it, your place and points come to this phone.",
    },
    refused: "Your place was not given back",
    declined: "Your request was not confirmed. Talk to the moderator, or join under another name.",
    reasons: {
      no_such_member: "Nobody in the room has that name. Try the name that you joined with.",
      too_many_tries: "Someone has just asked for this name. Try again in half a minute.",
    },
    back: "Go back",
  },
);

interface Props {
  link: Link;
  name?: string;
  proof?: string | null;
  onBack(): void;
}

/** Asks the desks for a member's place. With no `name`, the room has been asked already. */
export function Claiming({ link, name, proof = null, onBack }: Props) {
  const t = texts();
  const [refusal, setRefusal] = useState<Refusal | null | undefined>(name ? undefined : null);
  const code = link.view.value?.claim_code;
  useEffect(() => {
    if (name) link.send({ type: "claim", name, proof }).then(setRefusal);
  }, [link, name, proof]);

  if (refusal === undefined) return <Connecting />;
  const why = refusal ? { ...refusalTexts(), ...t.reasons }[refusal] : t.declined;
  const waiting = code && !refusal;
  return (
    <JoinMessage
      {...(waiting ? { icon: UserCheck, ...t.asked } : { icon: UserX, title: t.refused, text: why })}
    >
      {waiting && <p class="door-claim-code">{code}</p>}
      <button type="button" class="button" onClick={onBack}>
        {t.back}
      </button>
    </JoinMessage>
  );
}
