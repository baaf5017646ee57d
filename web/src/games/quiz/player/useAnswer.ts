import { signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Link } from "../../../platform/net/link";
import type { AnswerWith, QuizView, Refusal } from "../../../protocol";
import type { Given } from "../kinds/kind";

/** An answer that did not count. */
export interface Loss {
  question: number;
  refusal: Refusal;
}

export interface Answering {
  chosen: Given | undefined;
  /** The server has yet to store it. */
  pending: boolean;
  /** Of the last tap at this question. It lasts into the result, where it explains a missing answer. */
  refusal: Refusal | undefined;
  /** Until it is dismissed or another question opens. After an outage it can be of an earlier question. */
  loss: Loss | undefined;
  tap(value: Given): void;
  dismiss(): void;
}

/** A player's one answer. The phone's clock never bars a tap: only the server knows whether it is too late. */
export function useAnswer(link: Link, { phase, mine }: QuizView): Answering {
  const question = phase?.round ?? 0;
  const answered = mine?.answer !== undefined;
  const sent = useMemo(() => signal<{ value?: Given; refusal?: Refusal }>({}), [question]);
  const { value, refusal } = sent.value;
  const lost = useSignal<Loss | undefined>(undefined);
  const dismiss = () => {
    lost.value = undefined;
  };
  useLayoutEffect(dismiss, [question]);

  async function tap(value: Given) {
    if (answered || sent.peek().value !== undefined) return;
    sent.value = { value };
    dismiss();
    const refusal = await link.send({ type: "answer_with", value } as AnswerWith, phase?.id);
    if (!refusal) return;
    sent.value = { refusal };
    lost.value = { question, refusal };
  }

  const loss = lost.value;
  return {
    chosen: mine?.answer ?? value,
    pending: value !== undefined && !answered,
    refusal,
    // Another of this player's pages may have answered first.
    loss: answered && loss?.question === question ? undefined : loss,
    tap,
    dismiss,
  };
}
