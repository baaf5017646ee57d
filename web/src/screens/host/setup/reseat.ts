import { words } from "../../../platform/i18n/language";
import type { Door } from "../../../protocol";
import { seats } from "../roster";
import type { Desk } from "../useDesk";

const text = words(
  {
    title: "Katılım modu değişsin mi?",
    effects: {
      individual: "Gruplar dağılır ve herkes kendi adıyla oynar.",
      groups: "Odadaki herkes yeniden bir grup seçer.",
    },
    verb: "Modu değiştir",
  },
  {
    title: "Change how people take part?",
    effects: {
      individual: "The groups break up and everyone plays under their own name.",
      groups: "Everyone in the room has to choose a group.",
    },
    verb: "Change it",
  },
);

/** Asks first if it would unseat anyone. */
export function reseat(
  desk: Desk,
  seating: Door["seating"],
  expected_groups: number,
  alsoUndone: string,
): Promise<boolean> {
  const { title, effects, verb } = text();
  const command = { type: "set_seating", seating, expected_groups } as const;
  if (seating === desk.view.room?.seating || !seats(desk.view).length) return desk.send(command);
  return desk.confirm({ title, body: effects[seating] + alsoUndone, verb, command });
}
