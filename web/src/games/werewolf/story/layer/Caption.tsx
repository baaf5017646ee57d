import { useLayoutEffect, useRef } from "preact/hooks";
import { Told } from "../Told";
import { plainText, type Sentence } from "../words/sentence";

const SMALLEST_PERCENT = 50;

/** A sentence as large as its box allows. Two long names can double its length. */
export function Caption({ sentence }: { sentence: Sentence }) {
  const words = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    const text = words.current;
    const box = text?.parentElement;
    if (!text || !box) return;
    const fit = () => {
      for (let percent = 100; percent >= SMALLEST_PERCENT; percent -= 5) {
        text.style.fontSize = `${percent}%`;
        if (text.offsetHeight <= box.clientHeight) break;
      }
    };
    fit();
    document.fonts.ready.then(fit);
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  }, [plainText(sentence)]);
  return (
    <div class="story-sentence">
      <p ref={words}>
        <Told sentence={sentence} />
      </p>
    </div>
  );
}
