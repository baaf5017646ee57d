import { useEffect, useRef, useState } from "preact/hooks";
import type { Session } from "../run/session";
import type { Battlefield } from "./Battlefield";
import { worldOf } from "./model/World";
import "./Field.css";

/** After the GPU has been taken away this often, a plain canvas is the safer. */
const MOST_LOSSES = 3;

/** The battle itself. It fills its parent, and the panels say in words what it shows. */
export function Field({ session }: { session: Session }) {
  const host = useRef<HTMLDivElement>(null);
  const [losses, setLosses] = useState(0);
  const [failure, setFailure] = useState<unknown>(null);
  if (failure) throw failure;

  const field = useRef<Battlefield | null>(null);
  const latest = useRef(session);

  useEffect(() => {
    worldOf(session);
    latest.current = session;
    if (field.current?.session.map === session.map) field.current.show(session);
  }, [session]);

  useEffect(() => {
    let wanted = true;
    async function open() {
      const { Battlefield, openRenderer } = await import("./Battlefield");
      // A phone takes the GPU from a hidden page, so a new context waits for the page to be seen.
      await new Promise(requestAnimationFrame);
      const renderer = await openRenderer(losses < MOST_LOSSES);
      if (!wanted || !host.current) return renderer.destroy();
      field.current = new Battlefield(host.current, latest.current, renderer, () => setLosses(losses + 1));
    }
    open().catch(setFailure);
    return () => {
      wanted = false;
      field.current?.close();
      field.current = null;
    };
  }, [session.map, losses]);

  return <div class="battlefield" ref={host} />;
}
