import { Hand, Shuffle, WandSparkles } from "lucide-preact";
import { words } from "../../lang/language";
import { refusalTexts } from "../../lang/refusals";
import type { Plan } from "../../protocol";
import { Action } from "../controls/Action";
import { Warning } from "../controls/Warning";
import { RolesPeek } from "../overlays/RolesPeek";
import { occupied } from "../roster";
import { DeckCards } from "../setup/DeckCards";
import { sizeOf } from "../setup/deck";
import { useDesk } from "../useDesk";
import { DealByHand } from "./DealByHand";

const text = words(
  {
    deck: "Dağıtılacak roller",
    random: "Rastgele dağıt",
    byHand: "Elle ata",
    sizes: (roles: number, seats: number) => `Destede ${roles} rol, odada ${seats} koltuk var.`,
    refit: "Desteyi gelenlere uydur",
    missing: (count: number) => `Eksik atama: ${count} koltuğun rolü yok.`,
    stale: "Deste değişti; verilen roller artık ona uymuyor. Yeniden dağıt.",
    title: "Roller rastgele dağıtılsın mı?",
    body: "Deste karılır ve her koltuğa bir rol düşer. Oyuncular rollerini oyun başlayınca görür.",
    again: "Şimdiye kadar verilen roller silinir.",
    verb: "Dağıt",
  },
  {
    deck: "Roles to be dealt",
    random: "Deal at random",
    byHand: "Deal by hand",
    sizes: (roles, seats) => `The deck has ${roles} roles and the room has ${seats} seats.`,
    refit: "Fit the deck to who came",
    missing: (count) => `Dealing is incomplete: ${count} ${count === 1 ? "seat has" : "seats have"} no role.`,
    stale: "The deck has changed, and the roles given no longer match it. Deal again.",
    title: "Deal the roles at random?",
    body: "The deck is shuffled and every seat gets a role. Players see theirs when the game starts.",
    again: "The roles given so far are dropped.",
    verb: "Deal",
  },
);

/** The second step of the checklist. */
export function Dealing({ plan }: { plan: Plan }) {
  const t = text();
  const desk = useDesk();
  const { problem, refit, setup } = plan;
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
      {problem && refit && (
        <>
          <Warning>
            {problem === "deck_mismatch" ? t.sizes(sizeOf(plan.deck), seats.length) : refusalTexts()[problem]}
          </Warning>
          <Action
            kind="primary"
            icon={WandSparkles}
            label={t.refit}
            onClick={() => desk.order({ type: "configure", setup: { ...setup, deck: refit } })}
          />
        </>
      )}
      {undealt && begun && <Warning>{missing ? t.missing(missing) : t.stale}</Warning>}
      <div class="desk-buttons">
        <Action
          kind={undealt ? "primary" : undefined}
          icon={Shuffle}
          label={t.random}
          disabled={!dealable}
          onClick={deal}
        />
        <Action icon={Hand} label={t.byHand} disabled={!dealable} onClick={() => desk.open(<DealByHand />)} />
      </div>
      {begun && <RolesPeek />}
      <DeckCards deck={plan.deck} label={t.deck} />
    </>
  );
}
