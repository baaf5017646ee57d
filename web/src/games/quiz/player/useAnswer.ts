import { signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Link } from "../../../platform/net/link";
import type { OptionId, QuizView, Refusal } from "../../../protocol";

/** An answer that did not count. */
export interface Loss {
  question: number;
  refusal: Refusal;
}

export interface Answering {
  chosen: OptionId | undefined;
  /** The server has yet to store it. */
  pending: boolean;
  /** Of the last tap at this question. It lasts into the result, where it explains a missing answer. */
  refusal: Refusal | undefined;
  /** Until it is dismissed or another question opens. After an outage it can be of an earlier question. */
  loss: Loss | undefined;
  tap(option: OptionId): void;
  dismiss(): void;
}

/** A player's one answer. The phone's clock never bars a tap: only the server knows whether it is too late. */
export function useAnswer(link: Link, { phase, mine }: QuizView): Answering {
  const question = phase?.round ?? 0;
  const sent = useMemo(() => signal<{ option?: OptionId; refusal?: Refusal }>({}), [question]);
  const { option, refusal } = sent.value;
  const lost = useSignal<Loss | undefined>(undefined);
  const dismiss = () => {
    lost.value = undefined;
  };
  useLayoutEffect(dismiss, [question]);

  async function tap(option: OptionId) {
    if (mine?.answer || sent.peek().option) return;
    sent.value = { option };
    dismiss();
    const refusal = await link.send({ type: "answer", option }, phase?.id);
    if (!refusal) return;
    sent.value = { refusal };
    lost.value = { question, refusal };
  }

  const loss = lost.value;
  return {
    chosen: mine?.answer ?? option,
    pending: Boolean(option && !mine?.answer),
    refusal,
    // Another of this player's pages may have answered first.
    loss: mine?.answer && loss?.question === question ? undefined : loss,
    tap,
    dismiss,
  };
}
