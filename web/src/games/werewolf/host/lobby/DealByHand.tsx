import { Check, ChevronLeft, Eraser } from "lucide-preact";
import { useState } from "preact/hooks";
import { SearchList } from "../../../../platform/ui/SearchList";
import type { DeckRole, SeatRow } from "../../../../protocol";
import { Action } from "../../../../screens/host/controls/Action";
import { DeskSheet } from "../../../../screens/host/overlays/DeskSheet";
import { occupied } from "../../../../screens/host/roster";
import { LISTED_ROLES } from "../../roles";
import { RoleRows } from "../controls/RoleRows";
import { t } from "../locales";
import { RolesPeek } from "../overlays/RolesPeek";
import { useWerewolfDesk } from "../useWerewolfDesk";

/** The seats, and for the one tapped, what is left of each role. Who has which shows only under a hold. */
export function DealByHand() {
  const desk = useWerewolfDesk();
  const [chosen, setChosen] = useState<SeatRow | null>(null);
  const { roles = {}, plan } = desk.view;
  const deck = plan?.deck ?? {};
  const seats = occupied(desk.view);
  const undealt = seats.filter((seat) => !roles[seat.id]);
  const left = (role: DeckRole) =>
    Math.max(0, (deck[role] ?? 0) - seats.filter((seat) => roles[seat.id] === role).length);

  const assign = (seat: SeatRow, role: DeckRole | null) =>
    desk.send({ type: "assign_role", seat: seat.id, role });
  const fillWithVillagers = async () => {
    for (const seat of undealt) if (!(await assign(seat, "villager"))) return;
  };

  if (chosen) {
    const give = async (role: DeckRole | null) => (await assign(chosen, role)) && setChosen(null);
    const footer = (
      <>
        <Action key="back" icon={ChevronLeft} label={t("dealByHand.back")} onClick={() => setChosen(null)} />
        {roles[chosen.id] && (
          <Action icon={Eraser} label={t("dealByHand.clear")} onClick={() => give(null)} />
        )}
      </>
    );
    return (
      <DeskSheet tall title={chosen.name} footer={footer}>
        <RoleRows
          roles={LISTED_ROLES.filter((role) => deck[role])}
          note={(role) => t("dealByHand.left", { left: left(role), all: deck[role] ?? 0 })}
          barred={(role) => left(role) === 0}
          onPick={give}
        />
      </DeskSheet>
    );
  }

  const onlyVillagersLeft = undealt.length > 0 && left("villager") >= undealt.length;
  const footer = onlyVillagersLeft ? (
    <Action key="rest" kind="primary" label={t("dealByHand.rest")} onClick={fillWithVillagers} />
  ) : (
    <Action
      key="done"
      kind={undealt.length ? undefined : "primary"}
      label={t("dealByHand.done")}
      onClick={() => desk.close()}
    />
  );
  return (
    <DeskSheet tall title={t("dealByHand.title")} footer={footer}>
      <p role="status">
        {t("dealByHand.progress", { dealt: seats.length - undealt.length, all: seats.length })}
      </p>
      {undealt.length < seats.length && <RolesPeek />}
      <SearchList
        items={[...undealt, ...seats.filter((seat) => roles[seat.id])]}
        label={t("dealByHand.seats")}
        searchFrom={9}
      >
        {(seat) => (
          <button type="button" class="search-row" onClick={() => setChosen(seat)}>
            <span class="desk-grow">{seat.name}</span>{" "}
            <span class="desk-tag">
              {roles[seat.id] && <Check size={18} />}
              {roles[seat.id] ? t("dealByHand.dealt") : t("dealByHand.undealt")}
            </span>
          </button>
        )}
      </SearchList>
    </DeskSheet>
  );
}
