import { ArrowLeft, Pause, Play, RotateCcw } from "lucide-preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { refusalTexts } from "../../../../platform/i18n/refusals";
import { useApi } from "../../../../platform/net/query";
import type { Replay } from "../../../../protocol";
import { Answer } from "../../../../screens/site/Answer";
import { markIcon } from "../../art/icons";
import { Button, RepeatButton } from "../../battle/parts/Button";
import { Spectate } from "../../battle/Spectate";
import { Fact } from "../../menus/parts/Facts";
import { replaceWith } from "../../menus/places";
import type { Catalogue } from "../../protocol";
import type { Speed } from "../../run/session";
import { Avatar } from "../parts/Avatar";
import { fetchReplay } from "./api";
import { t } from "./locales";
import { ReplayLink } from "./ReplayLink";
import { faceOf, nameOf, storyOf } from "./Row";
import "../../battle/Battle.css";
import "./ReplayPage.css";

export function ReplayPage({ run, catalogue }: { run: string; catalogue: Catalogue }) {
  const asked = useApi(["replay", run], fetchReplay);
  const entry = asked.data?.value?.entry;
  useLayoutEffect(() => {
    document.documentElement.classList.add("in-battle");
    return () => document.documentElement.classList.remove("in-battle");
  }, []);
  return (
    <main class="scores-replay">
      <header>
        <Button label={t("replay.back")} onPress={() => replaceWith("scores")}>
          <ArrowLeft aria-hidden="true" />
        </Button>
        {entry && <Avatar of={faceOf(entry)} />}
        <div>
          <h1>{entry ? nameOf(entry) : t("replay.title")}</h1>
          {entry && <p class="scores-about muted">{storyOf(entry)}</p>}
        </div>
      </header>
      <Answer to={asked}>{(replay) => <Player replay={replay} catalogue={catalogue} />}</Answer>
    </main>
  );
}

function Player({ replay, catalogue }: { replay: Replay; catalogue: Catalogue }) {
  const link = useMemo(() => new ReplayLink(replay.entry.run, replay.parts), [replay]);
  useLayoutEffect(() => () => link.close(), [link]);
  return (
    <>
      <div class="scores-screen">
        <Spectate link={link} catalogue={catalogue} />
        <Trouble link={link} />
      </div>
      <Controls link={link} />
    </>
  );
}

function Trouble({ link }: { link: ReplayLink }) {
  const status = link.status.value;
  if (status === "live") return null;
  return <p role="status">{status === "gone" ? refusalTexts().no_such_replay : t("replay.loading")}</p>;
}

function Controls({ link }: { link: ReplayLink }) {
  const { speed, paused } = link.pace.value;
  const part = link.part.value;
  const wave = t("replay.wave", { wave: link.parts[part]?.wave ?? 0 });
  const [word, Icon] = link.ended.value
    ? (["again", RotateCcw] as const)
    : paused
      ? (["play", Play] as const)
      : (["pause", Pause] as const);
  return (
    <footer>
      <Button
        class="lit"
        label={t(`replay.${word}`)}
        onPress={() => link.setPace({ speed, paused: !paused })}
      >
        <Icon aria-hidden="true" />
      </Button>
      <RepeatButton
        label={t("replay.speed")}
        value={`${speed}×`}
        onPress={() => link.setPace({ speed: ((speed % 4) + 1) as Speed, paused })}
      />
      <div>
        <p>
          <b>{wave}</b>
          <Fact icon={markIcon("life")}>
            {t("replay.lives", { lives: link.state.run.value?.lives ?? 0 })}
          </Fact>
        </p>
        <input
          type="range"
          aria-label={t("replay.jump")}
          aria-valuetext={wave}
          min={0}
          max={link.parts.length - 1}
          value={part}
          onInput={({ currentTarget }) => link.jump(currentTarget.valueAsNumber)}
        />
      </div>
    </footer>
  );
}
