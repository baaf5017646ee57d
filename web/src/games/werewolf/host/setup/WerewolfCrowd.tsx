import { words } from "../../../../platform/i18n/language";
import type { Door } from "../../../../protocol";
import { Crowd } from "../../../../screens/host/setup/Crowd";
import { MOST_SEATS } from "../../../../screens/host/setup/limits";
import { useWerewolfDesk } from "../useWerewolfDesk";

const GROUPS_ADVISED_FROM = 50;

const text = words(
  {
    seatings: {
      individual: ["Bireysel", "Herkesin kendi rolü olur."],
      groups: ["Grup", "Bir masa bir rolü paylaşır, herkes kendi telefonundan oy verir."],
    },
    advice: "Bu kadar kalabalıkla bireysel oyun saatler sürer. Grup modunu öneririz.",
    tooMany: `Bireysel oyunda en çok ${MOST_SEATS} kişi oynar. Daha kalabalıksanız grup modunu seç.`,
  },
  {
    seatings: {
      individual: ["Individually", "Everyone has a role of their own."],
      groups: ["In groups", "A table shares one role, and everyone votes from their own phone."],
    },
    advice: "With a crowd this size an individual game takes hours. We recommend groups.",
    tooMany: `At most ${MOST_SEATS} people can play individually. With more, choose groups.`,
  },
);

export const rolesDropped = words(" Dağıtılmış roller silinir.", " Any roles dealt are dropped.");

export function WerewolfCrowd() {
  const t = text();
  const { capacity } = useWerewolfDesk().view.room as Door;
  const warning = capacity >= GROUPS_ADVISED_FROM && (capacity > MOST_SEATS ? t.tooMany : t.advice);
  return <Crowd seatings={t.seatings} alsoUndone={rolesDropped()} individualWarning={warning} />;
}
