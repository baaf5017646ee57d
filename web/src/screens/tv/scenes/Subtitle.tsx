import { inSecondLanguage, secondLanguage } from "../secondLanguage";
import "./Subtitle.css";

/** A headline once more, in the TV's second language. */
export function Subtitle({ say }: { say: () => string }) {
  const text = inSecondLanguage(say);
  return text ? (
    <div class="stage-subtitle" lang={secondLanguage.value}>
      {text}
    </div>
  ) : null;
}
