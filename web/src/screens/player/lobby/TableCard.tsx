import { Armchair } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import type { Link } from "../../../platform/net/link";
import { inGroups } from "../../../platform/net/reading";
import { recall, remember } from "../../../platform/net/storage";
import type { AnyView } from "../../../platform/net/view";
import type { Me, Refusal } from "../../../protocol";
import { Notice } from "../Notice";
import { mayChooseGroup, sitAt } from "./choosing";

const texts = words(
  {
    later: "Masan not edildi. Bu oyundan sonra oraya oturacaksın.",
    asked:
      "Moderatör hangi masada olduğunu görüyor. Seni oraya alması için ona ya da bir yardımcısına seslen.",
    full: "Okuttuğun masada yer kalmadı. Moderatörden ya da bir yardımcısından yer iste, ya da başka bir grup seç.",
    gone: "Okuttuğun masa artık yok. Listeden bir grup seç ya da moderatöre sor.",
  },
  {
    later: "Your table is noted. You will sit there after this game.",
    asked: "The moderator can see which table you are at. Ask them or a helper to put you in it.",
    full: "The table you scanned has no place left. Ask the moderator or a helper for one, or choose another group.",
    gone: "The table you scanned is gone. Choose a group from the list, or ask the moderator.",
  },
);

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
          {seat ? texts().later : texts().asked}
        </Notice>
      )}
      {trouble && may && trouble.seat === seat && (
        <Notice icon={Armchair} onDismiss={() => setTrouble(null)}>
          {texts()[trouble.why]}
        </Notice>
      )}
    </div>
  );
}
