import { Hand, Shuffle } from "lucide-preact";
import { words } from "../../../../platform/i18n/language";
import type { Plan } from "../../../../protocol";
import { Action } from "../../../../screens/host/controls/Action";
import { Warning } from "../../../../screens/host/controls/Warning";
import { hostPlays, occupied } from "../../../../screens/host/roster";
import { RolesPeek } from "../overlays/RolesPeek";
import { DeckCards } from "../setup/DeckCards";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { DealByHand } from "./DealByHand";
import { StartProblem } from "./StartProblem";

const text = words(
  {
    deck: "Dağıtılacak roller",
    random: "Rastgele dağıt",
    byHand: "Elle ata",
    missing: (count: number) => `Eksik atama: ${count} koltuğun rolü yok.`,
    stale: "Deste değişti; verilen roller artık ona uymuyor. Yeniden dağıt.",
    title: "Roller rastgele dağıtılsın mı?",
    body: "Deste karılır ve her koltuğa bir rol düşer. Oyuncular rollerini oyun başlayınca görür.",
    again: "Şimdiye kadar verilen roller silinir.",
    verb: "Dağıt",
    blind: "Sen de oynadığın için roller, oyun başlarken rastgele dağıtılır. Kimse başkasınınkini görmez.",
  },
  {
    deck: "Roles to be dealt",
    random: "Deal at random",
    byHand: "Deal by hand",
    missing: (count) => `Dealing is incomplete: ${count} ${count === 1 ? "seat has" : "seats have"} no role.`,
    stale: "The deck has changed, and the roles given no longer match it. Deal again.",
    title: "Deal the roles at random?",
    body: "The deck is shuffled and every seat gets a role. Players see theirs when the game starts.",
    again: "The roles given so far are dropped.",
    verb: "Deal",
    blind:
      "Since you are playing, the roles are dealt at random as the game starts. Nobody sees anyone else's.",
  },
);

/** The second step of the checklist. */
export function Dealing({ plan }: { plan: Plan }) {
  const t = text();
  const desk = useWerewolfDesk();
  const { problem } = plan;
  const seats = occupied(desk.view);
  const missing = seats.filter((seat) => !desk.view.roles?.[seat.id]).length;
  const begun = missing < seats.length;
  const undealt = problem === "roles_not_dealt";
  const dealable = undealt || !problem;

  const deal = () =>
    desk.confirm({
      title: t.title,
      body: t.body,
      warning: begun && t.again,
      verb: t.verb,
      command: { type: "deal" },
    });

  return (
    <>
      <StartProblem plan={plan} />
      {undealt && begun && <Warning>{missing ? t.missing(missing) : t.stale}</Warning>}
      {hostPlays(desk.view) ? (
        <p class="desk-hint">{t.blind}</p>
      ) : (
        <div class="desk-buttons">
          <Action
            kind={undealt ? "primary" : undefined}
            icon={Shuffle}
            label={t.random}
            disabled={!dealable}
            onClick={deal}
          />
          <Action
            icon={Hand}
            label={t.byHand}
            disabled={!dealable}
            onClick={() => desk.open(<DealByHand />)}
          />
        </div>
      )}
      {begun && <RolesPeek />}
      <DeckCards deck={plan.deck} label={t.deck} />
    </>
  );
}
