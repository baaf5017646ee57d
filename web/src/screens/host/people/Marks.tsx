import { PhoneOff } from "lucide-preact";
import type { MemberRow } from "../../../protocol";
import { t } from "../locales";
import { OtherName } from "../names/OtherName";
import { useDesk } from "../useDesk";
import { OfflineMark } from "./OfflineMark";

/** What follows a member's name: its alias, and whether a phone reaches them. */
export function Marks({ member }: { member: MemberRow }) {
  const { roll } = useDesk();
  return (
    <>
      {roll.veiled?.[member.id] && <OtherName of={member} />}
      {member.phoneless && <PhoneOff class="muted" size={16} role="img" aria-label={t("marks.phoneless")} />}
      {roll.offline?.includes(member.id) && <OfflineMark />}
    </>
  );
}
