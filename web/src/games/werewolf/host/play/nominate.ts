import { words } from "../../../../platform/i18n/language";
import type { Named } from "../../../../protocol";
import type { WerewolfDesk } from "../useWerewolfDesk";

const text = words(
  {
    title: (name: string) => `${name} yeniden aday olsun mu?`,
    body: "Bugün bir kez aday gösterildi. Onaylarsan hakkında yeni bir oylama açılır.",
    verb: "Yeniden aday göster",
  },
  {
    title: (name) => `Nominate ${name} again?`,
    body: "They have been nominated once today. If you agree, a new vote on them opens.",
    verb: "Nominate again",
  },
);

/** Opens the vote at once, unless the seat has already stood trial today. */
export function nominate(desk: WerewolfDesk, seat: Named, phase?: number): Promise<boolean> {
  const command = { type: "nominate", seat: seat.id } as const;
  if (!desk.view.tried?.includes(seat.id)) return desk.send(command, phase);
  const { title, body, verb } = text();
  return desk.confirm({ title: title(seat.name), body, verb, command });
}
