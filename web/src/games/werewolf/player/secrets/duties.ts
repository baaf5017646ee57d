import { words } from "../../../../platform/i18n/language";
import type { Role } from "../../../../protocol";

/** What a role card tells its holder to do. */
export const duties = words<Record<Role, string>>(
  {
    vampire: "Gece takımınla bir kurban seç. Gündüz köylü gibi davran.",
    villager: "Gece yeteneğin yok. Gündüz dinle, sorgula, doğru kişiye oy ver.",
    doctor: "Gece birini seç; o gece saldırıya uğrarsa kurtulur.",
    seer: "Gece birini seç; vampir olup olmadığını sabah öğrenirsin.",
    escort: "Gece birini ziyaret et; yeteneğini kullanamaz. Vampirin evinden sağ çıkamazsın.",
    hunter: "Gece yeteneğin yok. Öldürülürsen son bir atış yaparsın.",
    jester: "Gece yeteneğin yok. Şüphe çek, ama belli etme.",
    cursed: "Gece yeteneğin yok. Vampirler sana saldırırsa ölmez, onlardan biri olursun.",
    medium: "Gece rolü gizli kalmış bir ölüyü seç; kim olduğunu sabah öğrenirsin.",
    fool: "Kendini Gözcü sanıyordun. Gördüklerin yazı turadan ibaretti.",
    turned_cursed: "Lanet tuttu. Geceleri vampirlerle birlikte kurban seçersin.",
  },
  {
    vampire: "Choose a victim with your pack at night. By day, pass for a villager.",
    villager: "You have no night ability. By day, listen, question and vote well.",
    doctor: "Choose someone at night. If they are attacked, they live.",
    seer: "Choose someone at night. At dawn you learn whether they are a vampire.",
    escort: "Visit someone at night and block their ability. A vampire's house is your end.",
    hunter: "You have no night ability. If you are killed, you take one last shot.",
    jester: "You have no night ability. Draw suspicion without seeming to.",
    cursed: "You have no night ability. If the vampires attack you, you become one of them.",
    medium: "At night choose a dead player whose role is hidden. At dawn you learn it.",
    fool: "You thought you were the Seer. All that you saw was the toss of a coin.",
    turned_cursed: "The curse has taken hold. At night you choose a victim with the vampires.",
  },
);
