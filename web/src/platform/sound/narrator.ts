import { language } from "../i18n/language";
import type { Cut } from "./mixer";

const LETTERS_PER_SECOND = 14;
const FASTEST = 1.5;

/**
 * Reads a text aloud, hurrying to fit it into `seconds`. With no voice for the language it stays silent,
 * since a foreign voice would mangle it. Only a voice on the device will do: an online one would send
 * the guests' names away.
 */
export function narrate(text: string, seconds: number): Cut {
  const voice = window.speechSynthesis
    ?.getVoices()
    .find(({ lang, localService }) => localService && lang.startsWith(language.peek()));
  if (!voice) return () => {};
  const speech = new SpeechSynthesisUtterance(text.replace(/\p{Extended_Pictographic}|\u200d|\ufe0f/gu, ""));
  speech.voice = voice;
  speech.lang = voice.lang;
  speech.rate = Math.min(FASTEST, Math.max(1, text.length / LETTERS_PER_SECOND / seconds));
  speechSynthesis.speak(speech);
  return () => speechSynthesis.cancel();
}
