import { Download } from "lucide-preact";
import { useState } from "preact/hooks";
import { withTexts } from "../../platform/i18n/loading";
import { refusalTexts } from "../../platform/i18n/refusals";
import { saveFile } from "../../platform/ui/saveFile";
import type { Refusal } from "../../protocol";
import { gameNamed } from "../registry";
import { fetchStory } from "./api";

interface Props {
  game: string;
  kind: string;
}

export function DownloadStory(props: Props) {
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | undefined>();
  const download = async () => {
    if (busy) return;
    setBusy(true);
    setRefusal(await save(props).catch((): Refusal => "unavailable"));
    setBusy(false);
  };
  return (
    <>
      <button type="button" class="button" aria-busy={busy} onClick={download}>
        <Download aria-hidden="true" /> {gameNamed(props.kind)?.story?.labels().download}
      </button>
      {refusal && (
        <p class="refusal" role="alert">
          {refusalTexts()[refusal]}
        </p>
      )}
    </>
  );
}

/** Fetched afresh, since a file cannot be corrected once it is saved. */
async function save({ game, kind }: Props): Promise<Refusal | undefined> {
  const loadBook = gameNamed(kind)?.story?.book;
  if (!loadBook) return "no_such_game";
  const [{ storyPage }, { book }, story] = await Promise.all([
    withTexts(import("./storyPage")),
    withTexts(loadBook()),
    fetchStory(game),
  ]);
  if (story.refusal) return story.refusal;
  const file = new Blob([storyPage(book, story.value)], { type: "text/html;charset=utf-8" });
  saveFile(file, `vampir-koylu-${game.slice(0, 6)}.html`);
}
