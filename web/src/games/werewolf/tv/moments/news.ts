import { tonedWords } from "../../../../platform/i18n/wording";
import { inGroups } from "../../../../platform/net/reading";
import type { House, News, View } from "../../../../protocol";
import type { HeadlineText } from "../../../../screens/tv/scenes/Headline";
import type { StampKind } from "../../art/Stamp";
import { roleNames } from "../../terms";

const texts = tonedWords(
  (either) => ({
    quiet: { title: "Bu gece kimse ölmedi", aside: "Köy sağ salim uyandı." },
    truce: "Ateşkes bitti. Bundan sonraki gecelerde kimse güvende değil.",
    died: (name: string) => `${name} bu gece öldü`,
    manyDied: (count: number, groups: boolean) => `Bu gece ${count} ${groups ? "grup" : "kişi"} öldü`,
    shot: (name: string) => `${name} vuruldu`,
    shooter: (name: string) => `Son atışı ${name} yaptı.`,
    unfired: (name: string) => `${name} kimseyi vurmadı`,
    removal: (name: string) => `${name} oyundan çıkarıldı`,
    reveal: (name: string, role: string) => `${name}, ${role} çıktı`,
    cancelled: "Oylama iptal edildi",
    arrival: (name: string) => `${name} köye yerleşti`,
    hanged: (name: string) => either(`${name} asıldı`, `${name} sürgün edildi`),
    spared: (name: string) => either(`${name} asılmadı`, `${name} köyde kaldı`),
    tied: "Oylar eşit çıktı",
    role: (role: string) => `Rolü: ${role}.`,
    jester: either("Joker asılmayı başardı: kişisel zafer!", "Joker kendini sürgün ettirdi: kişisel zafer!"),
  }),
  (either) => ({
    quiet: { title: "Nobody died last night", aside: "The village wakes unharmed." },
    truce: "The truce is over. From the next night on, nobody is safe.",
    died: (name) => `${name} died in the night`,
    manyDied: (count, groups) => `${count} ${groups ? "groups" : "players"} died in the night`,
    shot: (name) => `${name} was shot`,
    shooter: (name) => `${name} fired the last shot.`,
    unfired: (name) => `${name} shot nobody`,
    removal: (name) => `${name} was removed from the game`,
    reveal: (name, role) => `${name} is unmasked: ${role}`,
    cancelled: "The vote was cancelled",
    arrival: (name) => `${name} moved into the village`,
    hanged: (name) => either(`${name} was hanged`, `${name} was banished`),
    spared: (name) => `${name} was spared`,
    tied: "The vote was tied",
    role: (role) => `Role: ${role}.`,
    jester: either(
      "The Jester got the rope, and a victory of their own!",
      "The Jester got the boot, and a victory of their own!",
    ),
  }),
);

const MOST_NAMES_IN_A_LINE = 6;

export const STAMP_OF: Partial<Record<News["kind"], StampKind>> = {
  dawn: "died",
  shot: "shot",
  hanged: "hanged",
  spared: "spared",
  tied: "tied",
};

function unmasking(house?: House): string | undefined {
  if (house?.jester_won) return texts().jester;
  return house?.role && texts().role(roleNames()[house.role]);
}

export function headlineOfNews({ kind, seats, shooter }: News, view: View): HeadlineText {
  const say = texts();
  const [first] = seats;
  const name = first?.name ?? "";
  switch (kind) {
    case "dawn": {
      if (!first) return { motif: "sunrise", ...say.quiet, ...(view.phase?.truce && { aside: say.truce }) };
      if (seats.length === 1) return { motif: "grave", title: say.died(name), aside: unmasking(first) };
      const names = seats.slice(0, MOST_NAMES_IN_A_LINE).map((house) => house.name);
      const aside = names.join(" · ") + (seats.length > names.length ? " …" : "");
      return { motif: "grave", title: say.manyDied(seats.length, inGroups(view)), aside };
    }
    case "shot":
      return first
        ? { motif: "crossbow", title: say.shot(name), aside: say.shooter(shooter?.name ?? "") }
        : { motif: "crossbow", title: say.unfired(shooter?.name ?? "") };
    case "reveal":
      return {
        title: say.reveal(name, roleNames()[first?.role ?? "villager"]),
        aside: first?.jester_won && say.jester,
      };
    case "cancelled":
    case "tied":
      return { motif: "scales", title: say[kind] };
    default:
      return { title: say[kind](name), aside: unmasking(first) };
  }
}
