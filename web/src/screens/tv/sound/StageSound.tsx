import { useComputed } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Link } from "../../../platform/net/link";
import type { Mixer } from "../../../platform/sound/mixer";
import { SoundButton } from "../../../platform/sound/SoundButton";
import { speaker } from "../../../platform/sound/speaker";
import type { Sound } from "../../../protocol";
import type { Playhead } from "../../story/storyteller";
import { usePlayhead, useStory } from "../../story/usePlayhead";
import type { TvPart } from "../tvPart";
import { useStorySound } from "./useStorySound";

/** The TV's "enable sound" button. While mounted it gives the game its sounds. */
export function StageSound({ link, Live }: { link: Link; Live: TvPart["Sound"] }) {
  const mixer = speaker.value;
  const show = useComputed(() => link.view.value?.show).value;
  const ceremony = useComputed(() => Boolean(link.view.value?.ceremony)).value;
  const playhead = usePlayhead(link, useStory(link)?.value);

  useLayoutEffect(() => {
    if (show) mixer?.setLevels(show.sound);
  }, [mixer, show]);

  return (
    <>
      {mixer && !playhead && !ceremony && Live && <Live link={link} mixer={mixer} />}
      {mixer && playhead && show && <StorySound playhead={playhead} mixer={mixer} sound={show.sound} />}
      {/* The story covers this one, and has its own in a corner. */}
      {(!playhead || show?.scoreboard || show?.season) && <SoundButton />}
    </>
  );
}

function StorySound({ playhead, mixer, sound }: { playhead: Playhead; mixer: Mixer; sound: Sound }) {
  useStorySound(playhead, mixer, sound.narration);
  return null;
}
