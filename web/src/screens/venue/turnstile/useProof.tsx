import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { call } from "../../../platform/net/api";
import { useFirstLoad } from "../../../platform/net/useFirstLoad";
import { Lazy } from "../../../platform/ui/Lazy";
import type { Widget } from "../../../protocol";

const findWidget = () => call<Widget | null>("GET", "turnstile");
const loadChallenge = () => import("./Challenge");

/** Turnstile's token, which a guest may ask for before the widget has one. */
export class Proof {
  readonly awaited = signal(false);
  /** Starts the widget afresh. */
  renew = () => {};
  private token?: string | null;
  private give?: (token: string | null) => void;

  /** Undefined while there is none yet. */
  set(token?: string | null): void {
    this.token = token;
    if (token !== undefined) this.give?.(token);
  }

  async get(): Promise<string | null> {
    if (this.token !== undefined) return this.token;
    this.awaited.value = true;
    const token = await new Promise<string | null>((give) => {
      this.give = give;
    });
    this.awaited.value = false;
    return token;
  }
}

/** The check on joining. Where the server has none, the token is null and there is nothing to draw. */
export function useProof() {
  const found = useFirstLoad("turnstile", findWidget);
  return useProofFrom(found ? (found.value ?? null) : undefined);
}

/** `widget` is undefined until the server has said whether it has one. */
export function useProofFrom(widget: Widget | null | undefined) {
  const [proof] = useState(() => new Proof());
  if (widget === null) proof.set(null);
  const challenge = widget && (
    <Lazy load={loadChallenge}>{({ Challenge }) => <Challenge widget={widget} proof={proof} />}</Lazy>
  );
  return { proof, challenge };
}
