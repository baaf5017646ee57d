import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { piecesOf } from "./pieces";

const typesetter = signal<typeof import("./typeset") | null>(null);

/** Until it has come, or if it cannot, a formula reads as it was written. An exported story does without. */
function fetchTypesetter(): void {
  if (import.meta.env.MODE === "story-page") return;
  import("./typeset").then(
    (module) => {
      typesetter.value = module;
    },
    () => {},
  );
}

/** An author's text, with its `$…$` formulas typeset. Never for what a guest wrote. */
export function Rich({ text }: { text: string }) {
  return (
    <>
      {piecesOf(text).map(({ source, tex }, place) =>
        tex ? <Formula key={place} source={source} tex={tex} /> : source,
      )}
    </>
  );
}

function Formula({ source, tex }: { source: string; tex: string }) {
  const holder = useRef<HTMLSpanElement>(null);
  const module = typesetter.value;
  useLayoutEffect(() => {
    if (!module) fetchTypesetter();
    if (holder.current && !module?.typeset(tex, holder.current)) holder.current.textContent = source;
  }, [module, tex]);
  return <span class="quiz-formula" ref={holder} />;
}
