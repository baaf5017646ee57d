import { words } from "../../../platform/i18n/language";
import type { MemberRow } from "../../../protocol";
import { gameWarning } from "../roster";
import type { Desk } from "../useDesk";

const text = words(
  {
    kick: (name: string) => ({
      title: `${name} odadan atılsın mı?`,
      body: "Telefonu odadan çıkar; ekranlarda ve sonuçlarda adının yerine bir numara yazar. İstersen Kişiler sekmesinden, puanıyla birlikte geri alabilirsin.",
      verb: "Odadan at",
    }),
    kicked: (name: string) => `${name} odadan atıldı.`,
  },
  {
    kick: (name) => ({
      title: `Kick ${name} out of the room?`,
      body: "Their phone leaves the room, and a number replaces their name on screens and in results. You can let them back, points and all, from the People tab.",
      verb: "Kick out",
    }),
    kicked: (name) => `${name} was kicked out.`,
  },
);

export async function kick(desk: Desk, { id, name }: MemberRow): Promise<boolean> {
  const t = text();
  const command = { type: "kick", member: id } as const;
  const done = await desk.confirm({
    ...t.kick(name),
    warning: gameWarning(desk.view, command),
    danger: true,
    command,
  });
  if (done) desk.notice.value = { text: t.kicked(name), undo: { type: "readmit", member: id } };
  return done;
}
