import { UserCheck } from "lucide-preact";
import { useState } from "preact/hooks";
import { refusalTexts } from "../../../platform/i18n/refusals";
import type { Link } from "../../../platform/net/link";
import { recall, remember } from "../../../platform/net/storage";
import type { Refusal } from "../../../protocol";
import { useProof } from "../../venue/turnstile/useProof";
import { t } from "../locales";
import { NameForm } from "../NameForm";
import { Claiming } from "./Claiming";
import { Door } from "./Door";

/** What a member meets who comes back on a phone that the room does not know. */
const MET_ON_RETURN: Refusal[] = ["name_taken", "room_locked", "room_full"];

const showWhole = (button: HTMLElement | null) => button?.scrollIntoView({ block: "nearest" });

export function JoinForm({ link, code, onTyping }: { link: Link; code: string; onTyping(): void }) {
  const { proof, challenge } = useProof();
  const [refusedName, setRefusedName] = useState("");
  const { room, claim_code } = link.view.value ?? {};
  // After a reload the room still knows of the claim.
  const [claim, setClaim] = useState<{ name?: string; proof?: string | null } | null>(claim_code ? {} : null);

  async function join(name: string) {
    const refusal = await link.send({ type: "join", name, proof: await proof.get() });
    if (refusal === "check_failed") proof.renew();
    if (!refusal) remember("name", name);
    setRefusedName(refusal && MET_ON_RETURN.includes(refusal) ? name.trim() : "");
    return refusal;
  }

  if (claim) return <Claiming link={link} {...claim} onBack={() => setClaim(null)} />;
  const shut = room?.locked ? "room_locked" : room?.full && "room_full";
  return (
    <Door>
      <p>
        {t("joinForm.room")}{" "}
        <b class="door-code" translate={false}>
          {code}
        </b>
      </p>
      {challenge}
      <NameForm
        label={t("joinForm.name")}
        action={t("joinForm.join")}
        initial={refusedName || (recall("name") ?? "")}
        warning={shut && refusalTexts()[shut]}
        onTyping={onTyping}
        onSubmit={join}
      />
      {refusedName && (
        <button
          type="button"
          class="button door-claim"
          ref={showWhole}
          onClick={async () => setClaim({ name: refusedName, proof: await proof.get() })}
        >
          <UserCheck size={20} aria-hidden="true" />
          {t("joinForm.claim", { name: refusedName })}
        </button>
      )}
    </Door>
  );
}
