import { useEffect, useRef, useState } from "preact/hooks";
import { keepTrying } from "./shown";

/** A stage that was asked for a moment early fails once, which is no news. */
const FAILED_AFTER = 2;

/** The newest of the addresses it was given that has loaded, so that a picture never gives way to a gap. */
export function useImage(address: string): { loaded: string | null; failed: boolean } {
  const [newest, setNewest] = useState({ turn: 0, address: "" });
  const [failed, setFailed] = useState(false);
  const turns = useRef(0);
  useEffect(() => {
    const turn = ++turns.current;
    const load = async () => {
      const image = new Image();
      await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: address }));
      setNewest((before) => (before.turn > turn ? before : { turn, address }));
    };
    return keepTrying(load, (count) => setFailed(count >= FAILED_AFTER));
  }, [address]);
  return { loaded: newest.address || null, failed: failed && !newest.address };
}
