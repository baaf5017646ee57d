import { isPaused } from "../../../../platform/net/reading";
import { Receipt } from "../../../../screens/player/choosing/Receipt";
import { t } from "../locales";
import { openTargets, type Seat } from "../seat";
import { backersOf, GroupDecision } from "./GroupDecision";
import { NameList, nameIn } from "./NameList";

/** A pick by day, which is no secret. */
export function Chooser({ view, choice, title, hint }: Seat & { title: string; hint: string }) {
  const options = openTargets(view);
  const nameOf = (id?: string) => nameIn(options, id);
  return (
    <NameList
      title={title}
      hint={view.voided ? t("voided", { name: view.voided.name }) : hint}
      options={options}
      marked={choice.value}
      pending={choice.pending}
      disabled={isPaused(view)}
      noteOf={(id) => backersOf(view, id)}
      receipt={<Receipt chosen={nameOf(choice.value)} pending={choice.pending} />}
      onChoose={(target) => choice.choose({ type: "pick", target, second: null })}
    >
      <GroupDecision view={view} nameOf={nameOf} />
    </NameList>
  );
}
