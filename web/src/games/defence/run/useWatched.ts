import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";

/** As `useComputed`, which would go on reading the signals of a `source` that has been replaced. */
export const useWatched = <T>(source: unknown, read: () => T): T =>
  useMemo(() => computed(read), [source]).value;
