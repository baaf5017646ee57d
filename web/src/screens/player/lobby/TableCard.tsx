import { Armchair } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Link } from "../../../platform/net/link";
import { inGroups } from "../../../platform/net/reading";
import { recall, remember } from "../../../platform/net/storage";
import type { AnyView } from "../../../platform/net/view";
import type { Me, Refusal } from "../../../protocol";
import { t } from "../locales";
import { Notice } from "../Notice";
import { mayChooseGroup, sitAt } from "./choosing";

/** The room moved on while the command travelled, so the card waits for the next chance. */
const MISTIMED: Refusal[] = ["wrong_phase", "no_groups", "kicked"];

/** Moves a scanned card from the address into storage, where it stays only until it is played. */
function takeCard(key: string): string | null {
  const address = new URL(location.href);
  const scanned = address.searchParams.get("t");
  if (scanned === null) return recall(key);
  remember(key, scanned);
  address.searchParams.delete("t");
  history.replaceState(null, "", address);
  return scanned;
}

/** Seats a member at the table whose card they scanned, once, as soon as the room allows it. */
export function TableCard({ link, view, me }: { link: Link; view: AnyView; me: Me }) {
  const key = `table:${me.id}`;
  const [table, setTable] = useState(() => takeCard(key));
  const [trouble, setTrouble] = useState<{ why: "full" | "gone"; seat: string | undefined } | null>(null);
  const [noted, setNoted] = useState(false);
  const [seat, may] = [me.seat?.id, mayChooseGroup(view)];
  const there = table === seat;

  useEffect(() => {
    if (!table) return;
    const spend = () => {
      remember(key, "");
      setTable(null);
    };
    if (there) return spend();
    // Another tab may have played the card by now.
    if (recall(key) === "") return setTable(null);
    if (!may) return void link.send({ type: "ask_for_group", seat: table });
    sitAt(link, table).then((refusal) => {
      if (refusal && MISTIMED.includes(refusal)) return;
      spend();
      if (refusal) {
        setTrouble({
          why: refusal === "no_such_seat" ? "gone" : "full",
          seat: link.view.peek()?.me?.seat?.id,
        });
      }
    });
  }, [link, key, table, there, may]);

  return (
    <div class="phone-bands" role="status">
      {table && !there && !may && !noted && inGroups(view) && (
        <Notice icon={Armchair} onDismiss={() => setNoted(true)}>
          {seat ? t("tableCard.later") : t("tableCard.asked")}
        </Notice>
      )}
      {trouble && may && trouble.seat === seat && (
        <Notice icon={Armchair} onDismiss={() => setTrouble(null)}>
          {t(`tableCard.${trouble.why}`)}
        </Notice>
      )}
    </div>
  );
}
