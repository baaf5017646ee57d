import { useEffect, useState } from "preact/hooks";

const read = () => new URLSearchParams(location.hash.slice(1));

/** What follows the `#` of the address, and a way to wipe it from the address and the history. */
export function useFragment(): [URLSearchParams, () => void] {
  const [fragment, setFragment] = useState(read);
  useEffect(() => {
    const follow = () => setFragment(read());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const wipe = () => {
    history.replaceState(null, "", location.pathname + location.search);
    setFragment(read());
  };
  return [fragment, wipe];
}
