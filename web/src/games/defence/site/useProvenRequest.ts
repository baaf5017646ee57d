import { useRef } from "preact/hooks";
import type { Result } from "../../../platform/net/api";
import type { Widget } from "../../../protocol";
import { useRequest } from "../../../screens/host/account/useRequest";
import { useProofFrom } from "../../../screens/venue/turnstile/useProof";

/** A form's request that carries Turnstile's token, where there is a widget. It is sent once however often it is asked meanwhile. */
export function useProvenRequest(widget: Widget | null) {
  const { proof, challenge } = useProofFrom(widget);
  const { busy, refusal, run } = useRequest();
  const asked = useRef(false);

  async function runOnce<T>(send: (proof: string | null) => Promise<Result<T>>, then: (value: T) => void) {
    if (asked.current) return;
    asked.current = true;
    await run(proof.get().then(send), then);
    // A token is good for one request.
    if (widget) proof.renew();
    asked.current = false;
  }
  return { busy, refusal, challenge, run: runOnce };
}
