import type { Sentence } from "./words/sentence";

/** A sentence, with its names set off. `bdi` keeps a right-to-left name from reordering the words round it. */
export function Told({ sentence }: { sentence: Sentence }) {
  return <>{sentence.map(({ text, name }) => (name ? <bdi class="story-name">{text}</bdi> : text))}</>;
}
