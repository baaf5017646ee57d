import { useEffect, useState } from "preact/hooks";
import { language } from "../i18n/language";
import type { Cut } from "./mixer";

const LETTERS_PER_SECOND = 14;
const FASTEST = 1.5;

const voiceFor = (tongue: string) =>
  window.speechSynthesis
    ?.getVoices()
    .find(({ lang, localService }) => localService && lang.startsWith(tongue));

/** Whether `narrate` can be heard. A browser finds its voices a moment after the page loads. */
export function useHasVoice(): boolean {
  const [, setFound] = useState(0);
  useEffect(() => {
    const found = () => setFound((count) => count + 1);
    window.speechSynthesis?.addEventListener?.("voiceschanged", found);
    return () => window.speechSynthesis?.removeEventListener?.("voiceschanged", found);
  }, []);
  return voiceFor(language.value) !== undefined;
}

/** Call it from a tap: Safari allows speech only after one. */
export function allowSpeech(): void {
  window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
}

/**
 * Reads a text aloud, hurrying to fit it into `seconds`. With no voice for the language it stays silent,
 * since a foreign voice would mangle it. Only a voice on the device will do: an online one would send
 * the guests' names away.
 */
export function narrate(text: string, seconds: number): Cut {
  const voice = voiceFor(language.peek());
  if (!voice) return () => {};
  const speech = new SpeechSynthesisUtterance(text.replace(/\p{Extended_Pictographic}|\u200d|\ufe0f/gu, ""));
  speech.voice = voice;
  speech.lang = voice.lang;
  speech.rate = Math.min(FASTEST, Math.max(1, text.length / LETTERS_PER_SECOND / seconds));
  speechSynthesis.speak(speech);
  return () => speechSynthesis.cancel();
}
