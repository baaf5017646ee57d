import { Ban, Crown, HandHelping, Mic, ShieldCheck } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import type { Standing } from "../../../platform/net/api";
import type { AccountRow } from "../../../protocol";
import { Badge } from "../../host/account/Badge";

const ICONS = { crew: HandHelping, host: Mic, admin: ShieldCheck };

export const standingTexts = words<Record<Standing, [name: string, meaning: string]>>(
  {
    crew: ["Ekip üyesi", "Yalnızca ekibinde olduğu odalarda çalışır."],
    host: ["Moderatör", "Oda açar, moderatör davet eder, sunucunun durumunu görür."],
    admin: ["Yönetici", "Bunlara ek olarak hesapları yönetir. Başkasının odasına giremez."],
  },
  {
    crew: ["Crew", "Works only in rooms whose crew they are in."],
    host: ["Host", "Opens rooms, invites hosts, and sees the server's health."],
    admin: ["Admin", "Also manages the accounts. Cannot enter another host's room."],
  },
);

const text = words({ founder: "Kurucu", disabled: "Kapalı" }, { founder: "Founder", disabled: "Disabled" });

export function StandingBadges({ account }: { account: AccountRow }) {
  const { standing, founder, disabled } = account;
  return (
    <>
      <Badge
        icon={ICONS[standing]}
        label={standingTexts()[standing][0]}
        tone={standing === "admin" && "lit"}
      />
      {founder && <Badge icon={Crown} label={text().founder} tone="lit" />}
      {disabled && <Badge icon={Ban} label={text().disabled} tone="grave" />}
    </>
  );
}
