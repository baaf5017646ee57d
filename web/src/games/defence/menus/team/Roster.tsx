import { Check, Lock } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { tierName } from "../../../../screens/site/tiers";
import { markIcon } from "../../art/icons";
import { LOADOUT } from "../../constants";
import type { Catalogue } from "../../protocol";
import { t } from "../locales";
import { Fact } from "../parts/Facts";
import { nameOf, Portrait } from "./Portrait";
import { has, type Locked, type Member, type Team, toggled } from "./teams";
import "./Roster.css";

/** A mouse on its way to the preview passes over others. */
const LINGER_MS = 160;

interface Props {
  catalogue: Catalogue;
  team: Team;
  locked: Locked;
  /** Who is in the preview beside it, if there is one. */
  shown: Member | null;
  onShow(member: Member): void;
  onPress(member: Member, byFinger: boolean): void;
}

/** The arrows move among the cards, which leaves Tab to go on to the preview. */
function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const cards = [...event.currentTarget.querySelectorAll("button")];
  const row = cards.filter(({ offsetTop }) => offsetTop === cards[0]?.offsetTop).length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row }[event.key];
  if (!step) return;
  event.preventDefault();
  cards[cards.indexOf(event.target as HTMLButtonElement) + step]?.focus();
}

export function Roster({ catalogue, team, locked, shown, onShow, onPress }: Props) {
  const lingering = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const byFinger = useRef(false);
  /** A class that found the team full stays in the preview, where room is made for it. */
  const waiting = useRef(false);
  const leave = () => clearTimeout(lingering.current);
  useEffect(() => leave, []);

  const card = (member: Member, cost?: number) => (
    <button
      key={member.id}
      type="button"
      class={`menus-recruit menus-pressable ${has(team, member) ? "menus-paper" : "menus-board"} ${locked[member.id] ? "locked" : ""}`}
      aria-pressed={has(team, member)}
      aria-current={shown?.id === member.id}
      tabIndex={!shown || shown.id === member.id ? 0 : -1}
      onFocus={() => onShow(member)}
      onPointerEnter={({ pointerType }) => {
        if (shown && pointerType === "mouse" && !waiting.current)
          lingering.current = setTimeout(() => onShow(member), LINGER_MS);
      }}
      onPointerLeave={leave}
      onPointerDown={({ pointerType }) => {
        byFinger.current = pointerType !== "mouse";
      }}
      onClick={({ detail }) => {
        waiting.current = Boolean(locked[member.id]) || !toggled(team, member);
        onPress(member, detail > 0 && byFinger.current);
      }}
    >
      <Portrait of={member} />
      <span>{nameOf(member)}</span>
      {locked[member.id] ? (
        <small class="menus-needs">
          <Lock role="img" aria-label={t("team.locked")} />
          {tierName(locked[member.id] ?? "member")}
        </small>
      ) : (
        cost && <Fact icon={markIcon("gold")}>{cost}</Fact>
      )}
      {has(team, member) && <Check aria-hidden="true" />}
    </button>
  );

  return (
    <div
      class="menus-roster"
      role="toolbar"
      aria-label={t("team.roster")}
      onKeyDown={moveFocus}
      onPointerLeave={() => {
        waiting.current = false;
      }}
    >
      <h2 class="menus-heading">{t("team.classes", { chosen: team.classes.length, most: LOADOUT })}</h2>
      {catalogue.classes.map(({ id, cost }) => card({ kind: "class", id }, cost))}
      <h2 class="menus-heading">{t("team.hero")}</h2>
      {catalogue.heroes.map(({ id }) => card({ kind: "hero", id }))}
    </div>
  );
}
