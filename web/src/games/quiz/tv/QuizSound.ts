import { useEffect, useRef } from "preact/hooks";
import type { Link } from "../../../platform/net/link";
import type { Mixer } from "../../../platform/sound/mixer";
import { useCountdown } from "../../../platform/ui/countdown";
import { reducedMotion } from "../../../platform/ui/motion";
import { kindOf } from "../kinds";
import { useClip } from "../media/useClip";
import { LAST_SECONDS } from "../parts/wording";
import { thinkingBar } from "../sound/thinking";
import { asQuiz, useQuiz } from "../view";
import { quizCues, tensionOf } from "./cues";

interface Props {
  link: Link;
  mixer: Mixer;
}

export function QuizSound({ link, mixer }: Props) {
  const phase = useQuiz(link, "phase");
  useOpenings({ link, mixer }, phase?.id);

  useClip(link, mixer);
  const listening = !!useQuiz(link, "clip");

  const clock = useCountdown(link);
  const thinking = !listening && phase?.name === "question" && clock?.paused === false && clock.seconds > 0;
  const tension = useRef(0);
  tension.current = clock ? tensionOf(clock) : 0;
  useEffect(() => {
    if (thinking) return mixer.playMusic((outlet, count) => thinkingBar(outlet, count, tension.current));
  }, [thinking, mixer]);

  const last = thinking && clock.seconds <= LAST_SECONDS && clock.seconds;
  useEffect(() => {
    if (last) mixer.play([[0, "tick"]]);
  }, [last, mixer]);
  return null;
}

/** Each phase opens with its sound, and the next cuts it. One that began before the sound was on has none. */
function useOpenings({ link, mixer }: Props, phase: number | undefined): void {
  const heard = useRef(phase);
  useEffect(() => {
    const fresh = heard.current !== undefined && heard.current !== phase;
    heard.current = phase;
    const quiz = asQuiz(link.view.peek());
    if (fresh) return mixer.play(quizCues(quiz, reducedMotion.peek(), kindOf(quiz.asked ?? {}).cues));
  }, [phase, mixer]);
}
