import { Gauge, Users } from "lucide-preact";
import { words } from "../../../../platform/i18n/language";
import type { Proposal } from "../../../../protocol";
import { Warning } from "../../../../screens/host/controls/Warning";
import { useWerewolfDesk } from "../useWerewolfDesk";
import type { useProposal } from "./api";
import { DeckCards } from "./DeckCards";
import { Prospects } from "./Prospects";

const text = words(
  {
    tooShort: (minutes: number) => `${minutes} dakikaya rahatça sığan bir oyun yok. En kısası bu.`,
    alone: "Herkes kendi başına",
    players: (count: number) => `${count} oyuncu, ${count} rol.`,
    groups: (count: number) => `${count} grup`,
    sizes: (sizes: string) => `Her grupta ${sizes} kişi.`,
    tables: (together: number): string =>
      together === 1 ? "Her masa bir grup olur." : `En çok ${together} masa birleşip bir grup olur.`,
    cap: "Gruplar dengeli dolar; oyuncu sayısını artırırsan gruplarda da yer açılır.",
    crowded: "Bu kadar kişi bir masanın çevresinde konuşamaz. Grupları sıra sıra oturt.",
    paces: { usual: "Olağan tempo", brisk: "Hızlı tempo", lightning: "Yıldırım temposu" },
    clocks: ({ night, discussion, vote }: Proposal["durations"]) =>
      `Gece ${night}\u00a0sn, tartışma ${discussion}\u00a0sn, oylama ${vote}\u00a0sn.`,
    spare: (games: number) => `Bu vakte böyle yaklaşık ${games} oyun sığar.`,
    deck: "Plandaki roller",
    ownDeck: "Kendi destenin yerini önerilen deste alır.",
  },
  {
    tooShort: (minutes) => `No game fits comfortably in ${minutes} minutes. This is the shortest.`,
    alone: "Everyone plays alone",
    players: (count) => `${count} players, ${count} roles.`,
    groups: (count) => `${count} groups`,
    sizes: (sizes) => `${sizes} people in each.`,
    tables: (together) =>
      together === 1 ? "Each table is a group." : `Up to ${together} tables join to make a group.`,
    cap: "Groups are capped at an even share, which grows if you raise the number of players.",
    crowded: "So many cannot talk round one table. Seat each group in a block of rows.",
    paces: { usual: "Usual pace", brisk: "Brisk pace", lightning: "Lightning pace" },
    clocks: ({ night, discussion, vote }) =>
      `Night ${night}\u00a0s, discussion ${discussion}\u00a0s, vote ${vote}\u00a0s.`,
    spare: (games) => `There is time for about ${games} such games.`,
    deck: "Roles in the plan",
    ownDeck: "The recommended deck will replace your own.",
  },
);

export function Proposed({ answer, minutes }: { answer: ReturnType<typeof useProposal>; minutes: number }) {
  const t = text();
  const desk = useWerewolfDesk();
  const proposal = answer.value;
  if (!proposal) return <Prospects {...answer} />;

  const alone = proposal.seating === "individual";
  const sizes = [...new Set([proposal.smallest_group, proposal.largest_group])].join("–");

  return (
    <div class="plan-proposal" aria-busy={answer.stale}>
      {!proposal.fits && !answer.stale && <Warning>{t.tooShort(minutes)}</Warning>}
      <div class="plan-fact" role="status">
        <Users />
        <p>
          <strong>{alone ? t.alone : t.groups(proposal.groups)}</strong>{" "}
          <span class="desk-hint">{alone ? t.players(proposal.groups) : t.sizes(sizes)}</span>
        </p>
      </div>
      {!alone && (
        <p class="desk-hint">
          {proposal.tables_per_group && t.tables(proposal.tables_per_group)} {t.cap}
        </p>
      )}
      {proposal.crowded && <Warning>{t.crowded}</Warning>}
      <div class="plan-fact">
        <Gauge />
        <p>
          <strong>{t.paces[proposal.pace]}</strong>{" "}
          <span class="desk-hint">{t.clocks(proposal.durations)}</span>
        </p>
      </div>
      <Prospects value={proposal} stale={false} />
      {proposal.games_in_slot > 1 && <p>{t.spare(proposal.games_in_slot)}</p>}
      <DeckCards deck={proposal.deck} label={t.deck} />
      {desk.view.plan?.setup.deck && <p class="desk-hint">{t.ownDeck}</p>}
    </div>
  );
}
