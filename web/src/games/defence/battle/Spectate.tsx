import { useMemo } from "preact/hooks";
import { Field } from "../field/Field";
import type { Catalogue } from "../protocol";
import { mapOf, type RunLink, Session } from "../run/session";
import { useWatched } from "../run/useWatched";
import { BossBars } from "./bars/BossBars";
import "./bars/Notices.css";
import "./Spectate.css";

interface Props {
  /** Whoever opened it closes it. */
  link: RunLink;
  catalogue: Catalogue;
  silent?: boolean;
}

/** Only the field and the bosses' bars, for a TV or a replay. It fills its parent. */
export function Spectate({ link, catalogue, silent = false }: Props) {
  const map = useWatched(link, () => mapOf(link, catalogue));
  const session = useMemo(() => map && new Session(link, catalogue, map), [link, catalogue, map]);
  if (session) session.silent = silent;
  return (
    <div class="spectate">
      {session && <Field session={session} />}
      {session && <BossBars session={session} />}
    </div>
  );
}
