import { words } from "../../../platform/i18n/language";

export const retentionTexts = words(
  {
    ageing: "3 gün açılmayan oda uyur (100+ kişide 7 gün); açmaz ya da sabitlemezsen sonra silinir.",
    pin: "Odayı sabitle",
    pinHint: "Sabitlenen oda kendiliğinden silinmez.",
    erase: "Odayı sil",
  },
  {
    ageing:
      "A room unopened for 3 days (7 with 100+ people) sleeps, and is later erased unless you open or pin it.",
    pin: "Pin the room",
    pinHint: "A pinned room is never erased by age.",
    erase: "Erase the room",
  },
);
