import type { Motif } from "../../../../platform/art/Vignette";
import type { Role, Scene } from "../../../../protocol";
import { t } from "../../locales";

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

export const lessonCount = (lesson: Lesson) =>
  `${t("primerName")} ${LESSONS.indexOf(lesson) + 1}/${LESSONS.length}`;
