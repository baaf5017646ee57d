import type { Motif } from "../../../../platform/art/Vignette";
import { words } from "../../../../platform/i18n/language";
import { tonedWords } from "../../../../platform/i18n/wording";
import type { Role, Scene } from "../../../../protocol";

export interface Picture {
  roles?: Role[];
  motifs?: Motif[];
  scene?: Scene;
}

const playing = (role: Role) => ({ id: role, name: "", role });

/** What each lesson of "how to play" shows, in order. */
export const PICTURES = {
  village: { roles: ["villager", "vampire", "villager"] },
  card: { motifs: ["lantern"] },
  night: { scene: { kind: "attack", target: playing("villager"), outcome: "killed" } },
  helpers: { roles: ["doctor", "seer", "hunter"] },
  morning: { motifs: ["sunrise", "square"] },
  trial: {
    scene: {
      kind: "trial",
      target: playing("vampire"),
      ruling: "hanged",
      tally: { hang: 5, spare: 2, abstain: 1 },
    },
  },
  dead: { motifs: ["grave"] },
  winning: { roles: ["villager", "vampire"] },
} satisfies Record<string, Picture>;

export type Lesson = keyof typeof PICTURES;

export const LESSONS = Object.keys(PICTURES) as Lesson[];

export const primerName = words("Nasıl oynanır?", "How to play");

export const lessonCount = (lesson: Lesson) =>
  `${primerName()} ${LESSONS.indexOf(lesson) + 1}/${LESSONS.length}`;

export const lessonTexts = tonedWords<Record<Lesson, [title: string, aside: string]>>(
  (either) => ({
    village: ["Aranızda vampirler var", "Onlar birbirini tanıyor. Köylüler ise kimseden emin değil."],
    card: ["Rolün telefonunda saklı", "Görmek için en alttaki düğmeye basılı tut. Sakın kimseye gösterme."],
    night: ["Gece vampirler avlanır", "Köy uyurken aralarında anlaşıp bir kurban seçerler."],
    helpers: ["Köy de boş durmaz", "Doktor korur, Gözcü vampir arar, Avcı ölürken birini vurur."],
    morning: ["Sabah herkes konuşur", "Ölenler duyurulur. Soru sor, şüphelen, gerekirse blöf yap."],
    trial: [
      "Sonra köy oy verir",
      either(
        "“Asılsın” diyenler “asılmasın” diyenlerden çoksa suçlanan asılır.",
        "“Sürülsün” diyenler “kalsın” diyenlerden çoksa suçlanan köyden sürülür.",
      ),
    ],
    dead: [
      "Ölenin ışığı söner",
      either(
        "Ölüler oy veremez, sır da vermez. Ama takımıyla birlikte kazanır.",
        "Ölen de sürülen de susar, oy veremez. Ama takımıyla birlikte kazanır.",
      ),
    ],
    winning: ["Kim kazanır?", "Vampir kalmazsa köy. Sayıca ötekilere yetişirlerse vampirler."],
  }),
  (either) => ({
    village: ["There are vampires among you", "They know each other. The villagers can be sure of nobody."],
    card: ["Your role hides in your phone", "Hold the bottom button to see it. Show it to nobody."],
    night: ["At night the vampires hunt", "While the village sleeps, they agree on one victim."],
    helpers: ["The village fights back", "The Doctor protects, the Seer searches, the Hunter dies shooting."],
    morning: ["In the morning, everyone talks", "The dead are named. Ask, suspect, and bluff if you must."],
    trial: [
      "Then the village votes",
      either(
        "If more say “hang” than “spare”, the accused is hanged.",
        "If more say “banish” than “spare”, the accused must leave the village.",
      ),
    ],
    dead: [
      "The dead go dark",
      either(
        "They cast no vote and tell no secret, but still win with their team.",
        "Like the banished, they neither vote nor tell, but win with their team.",
      ),
    ],
    winning: [
      "Who wins?",
      "The village, once no vampire lives. The vampires, once they match the rest in number.",
    ],
  }),
);
