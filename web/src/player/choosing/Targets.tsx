import { openTargets, type Seat } from "../seat";
import { Chooser } from "./Chooser";

interface Props extends Seat {
  title: string;
  hint: string;
  counts?: Map<string, number>;
}

/** The list that the server has offered this seat. */
export function Targets({ view, choice, title, hint, counts }: Props) {
  return (
    <Chooser
      view={view}
      title={title}
      hint={hint}
      options={openTargets(view)}
      value={choice.value}
      pending={choice.pending}
      counts={counts}
      onChoose={(target) => choice.choose({ type: "pick", target })}
    />
  );
}
