import { useRef } from "preact/hooks";
import { Field } from "../field/Field";
import type { Catalogue } from "../protocol";
import { type RunLink, Session } from "../run/session";
import { useSession } from "../run/useSession";
import { BossBars } from "./bars/BossBars";
import "./bars/Notices.css";
import "./parts/parts.css";
import "./settings/volumes";
import "./Spectate.css";

interface Props {
  /** Whoever opened it closes it. */
  link: RunLink;
  catalogue: Catalogue;
  silent?: boolean;
}

/** Only the field and the bosses' bars, for a TV or a replay. It fills its parent. A page shows one field at a time. */
export function Spectate({ link, catalogue, silent = false }: Props) {
  const shown = useRef<Session | undefined>(undefined);
  // The last run stays in view until the next has sent its first frame.
  shown.current = useSession(Session, link, catalogue) ?? shown.current;
  const session = shown.current;
  if (session) session.silent = silent;
  return (
    <div class="spectate">
      {session && <Field session={session} />}
      {session && <BossBars session={session} />}
    </div>
  );
}
