import { words } from "../../../platform/i18n/language";
import type { MemberRow, Named } from "../../../protocol";
import { removable, seatEmptiedBy } from "../roster";
import type { Desk } from "../useDesk";

const text = words(
  {
    reveal: (name: string) => ({
      title: `${name}: rolü açılsın mı?`,
      body: "Rolünü bütün köy öğrenir. Açılan rol yeniden gizlenemez.",
      verb: "Rolü aç",
    }),
    remove: (name: string) => ({
      title: `${name} oyundan çıkarılsın mı?`,
      body: "Ölmüş sayılır ama odada kalır ve sonraki oyuna katılır. Son atış ya da Joker zaferi doğmaz. Geri alınamaz.",
      verb: "Oyundan çıkar",
    }),
    kick: (name: string) => ({
      title: `${name} odadan atılsın mı?`,
      body: "Telefonu odadan çıkar; ekranlarda ve sonuçlarda adının yerine bir numara yazar. İstersen Kişiler sekmesinden, puanıyla birlikte geri alabilirsin.",
      verb: "Odadan at",
    }),
    seatDies: "Koltuğu boşalacağı için bu oyunda ölmüş sayılır; geri alsan da dirilmez.",
    kicked: (name: string) => `${name} odadan atıldı.`,
  },
  {
    reveal: (name) => ({
      title: `Reveal the role of ${name}?`,
      body: "The whole village learns it. A revealed role cannot be hidden again.",
      verb: "Reveal the role",
    }),
    remove: (name) => ({
      title: `Remove ${name} from the game?`,
      body: "They count as dead, but stay in the room for the next game. There is no last shot and no Jester's victory. This cannot be undone.",
      verb: "Remove from the game",
    }),
    kick: (name) => ({
      title: `Kick ${name} out of the room?`,
      body: "Their phone leaves the room, and a number replaces their name on screens and in results. You can let them back, points and all, from the People tab.",
      verb: "Kick out",
    }),
    seatDies: "Their seat is left empty, so it counts as dead in this game, even if you let them back.",
    kicked: (name) => `${name} was kicked out.`,
  },
);

export const reveal = (desk: Desk, seat: Named) =>
  desk.confirm({ ...text().reveal(seat.name), command: { type: "reveal", seat: seat.id } });

export const removeSeat = (desk: Desk, seat: Named) =>
  desk.confirm({
    ...text().remove(seat.name),
    danger: true,
    command: { type: "remove_seat", seat: seat.id },
  });

export async function kick(desk: Desk, { id, name }: MemberRow): Promise<boolean> {
  const t = text();
  const emptied = seatEmptiedBy(desk.view, id);
  const warning = emptied && removable(desk.view, emptied) && t.seatDies;
  const done = await desk.confirm({
    ...t.kick(name),
    warning,
    danger: true,
    command: { type: "kick", member: id },
  });
  if (done) desk.notice.value = { text: t.kicked(name), undo: { type: "readmit", member: id } };
  return done;
}
