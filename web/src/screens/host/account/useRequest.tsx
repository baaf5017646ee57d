import { useState } from "preact/hooks";
import { refusalTexts } from "../../../platform/i18n/refusals";
import type { Result } from "../../../platform/net/api";
import type { Refusal } from "../../../protocol";

/** Follows a button's request: whether it is under way, and its refusal as a line to show, in `wording` if it has any. */
export function useRequest(wording: Partial<Record<Refusal, string>> = {}) {
  const [state, setState] = useState<Refusal | "busy" | null>(null);
  return {
    busy: state === "busy",
    refusal: state && state !== "busy" && (
      <p class="refusal" role="alert">
        {wording[state] ?? refusalTexts()[state]}
      </p>
    ),
    async run<T>(request: Promise<Result<T>>, then: (value: T) => void): Promise<void> {
      setState("busy");
      const result = await request;
      setState(result.refusal ?? null);
      if (result.refusal === undefined) then(result.value);
    },
  };
}
