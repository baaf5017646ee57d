import type { Link } from "../../platform/net/link";
import type { AnyView } from "../../platform/net/view";
import type { Command } from "../../protocol";
import { Action } from "../../screens/host/controls/Action";
import { useDesk } from "../../screens/host/useDesk";
import type { SeatedProps } from "../../screens/player/Seated";
import { t } from "./locales";

type CoinView = AnyView & { side?: "heads" | "tails" };

// The generated protocol lists only the games that ship.
const command = (fields: object) => fields as Command;

const Outcome = ({ view }: { view: CoinView | null }) => <h1>{view?.side ? t(view.side) : t("title")}</h1>;

export function Phone({ link, view }: SeatedProps<CoinView>) {
  const call = () => link.send(command({ type: "call_side", side: "heads" }));
  return (
    <main>
      <Outcome view={view} />
      {view.phase?.name === "call" && <Action label={t("heads")} onClick={call} />}
    </main>
  );
}

export const tv = { Scene: ({ link }: { link: Link<CoinView> }) => <Outcome view={link.view.value} /> };

function PlayBar() {
  const desk = useDesk();
  return <Action label={t("toss")} onClick={() => desk.send(command({ type: "toss" }))} />;
}

export const host = { PlayBar };
