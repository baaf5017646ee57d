import { words } from "../../lang/language";
import type { Role, View } from "../../protocol";
import { openTargets } from "../seat";

const tasks = words<Partial<Record<Role, string>>>(
  {
    doctor: "Bu gece kimi koruyacaksın? Sabaha kadar değiştirebilirsin.",
    seer: "Kimi sorgulayacaksın? Yanıtı sabah notunda bulursun.",
    escort: "Bu gece kimi ziyaret edeceksin? Sabaha kadar değiştirebilirsin.",
    medium: "Hangi ölüye soracaksın? Rolünü sabah notunda bulursun.",
  },
  {
    doctor: "Whom will you protect tonight? You can change your mind until dawn.",
    seer: "Whom will you ask about? The answer comes in your morning note.",
    escort: "Whom will you visit tonight? You can change your mind until dawn.",
    medium: "Which of the dead will you ask? Their role comes in your morning note.",
  },
);

const texts = words(
  {
    alone: "Bu geceki kurbanını seç. Sabaha kadar değiştirebilirsin.",
    first: "Bir kurban seç. Takımın seçtikçe burada göreceksin.",
    ahead: "Takımın seçimi",
    tied: "Eşitliği bozun",
    extra: "Ek süre!",
  },
  {
    alone: "Choose tonight's victim. You can change your mind until dawn.",
    first: "Choose a victim. The pack's picks will show here.",
    ahead: "The pack's picks",
    tied: "Break the tie",
    extra: "Extra time!",
  },
);

/** What a seat with a night choice is told under the hold. */
export function whisperTo(view: View): string {
  return (view.card && tasks()[view.card.role]) ?? packWhisper(view);
}

/** The pack's targets, the most picked first. Who picked whom is on the role card. */
function packWhisper(view: View): string {
  const t = texts();
  if ((view.pack?.length ?? 0) < 2) return t.alone;
  const bites = Object.values(view.bites ?? {});
  const picked = openTargets(view)
    .map(({ id, name }) => ({ name, count: bites.filter((bite) => bite === id).length }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  const [first, second] = picked;
  if (!first) return t.first;
  const counts = picked.map(({ name, count }) => `${name} (${count})`).join(", ");
  return `${view.extra ? t.extra : ""} ${first.count === second?.count ? t.tied : t.ahead}: ${counts}`;
}
