import { words } from "../../../../platform/i18n/language";
import type { Named } from "../../../../protocol";
import type { WerewolfDesk } from "../useWerewolfDesk";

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
  },
);

export const reveal = (desk: WerewolfDesk, seat: Named) =>
  desk.confirm({ ...text().reveal(seat.name), command: { type: "reveal", seat: seat.id } });

export const removeSeat = (desk: WerewolfDesk, seat: Named) =>
  desk.confirm({
    ...text().remove(seat.name),
    danger: true,
    command: { type: "remove_seat", seat: seat.id },
  });
