import type { Actor, Tally } from "../../../../protocol";
import { RolePortrait } from "../../art/RolePortrait";
import { SceneArt } from "../../art/SceneArt";
import { Stamp, type StampKind } from "../../art/Stamp";
import { IMPACT_MS } from "../../art/timing";
import { BALLOTS, ballotName, roleName } from "../../terms";
import { t } from "../locales";
import { type Act, type SceneCard, sentenceOf } from "../script";
import { stampOf } from "../situation";
import { Caption } from "./Caption";
import "./ScenePlay.css";

const STAMP_FALLS_MS = 190;
const LONG_NAME = 11;

/** The shadow play, and under it the reason, between the one who acts and the one to whom it happens. */
export function ScenePlay({ card }: { card: SceneCard & { act: Act } }) {
  const { scene } = card;
  const stamp = stampOf(card.situation);
  const stampOn = (who: "actor" | "target") => (stamp?.on === who ? stamp.kind : undefined);
  const actor = "actor" in scene ? scene.actor : null;
  const target = "target" in scene && scene.target?.id !== actor?.id ? scene.target : null;
  const byThePack =
    scene.kind === "attack" || scene.kind === "no_attack" || (scene.kind === "deed" && !actor);
  return (
    <div class="story-page story-scene">
      <div class="story-backdrop">
        <SceneArt scene={scene} />
      </div>
      <div class="story-wing">
        {actor && <Player who={actor} stamp={stampOn("actor")} />}
        {byThePack && <Player stamp={stampOn("actor")} />}
        {scene.kind === "trial" && <Count tally={scene.tally} />}
      </div>
      <Caption sentence={sentenceOf(card)} />
      <div class="story-wing">{target && <Player who={target} stamp={stampOn("target")} />}</div>
    </div>
  );
}

/** With nobody named, it is the pack. */
function Player({ who, stamp }: { who?: Actor; stamp?: StampKind }) {
  const name = who?.name ?? t("story.vampires");
  return (
    <figure class="story-player">
      <div class="story-portrait">
        <RolePortrait role={who?.role ?? "vampire"} />
        {stamp && (
          <div class="story-stamp" style={{ "--stamp-delay": `${IMPACT_MS - STAMP_FALLS_MS}ms` }}>
            <Stamp kind={stamp} />
          </div>
        )}
      </div>
      <figcaption>
        <strong data-long={name.length > LONG_NAME}>{name}</strong>
        {who && <span>{roleName(who.role)}</span>}
      </figcaption>
    </figure>
  );
}

function Count({ tally }: { tally: Tally }) {
  return (
    <dl class="story-count">
      {BALLOTS.map((ballot) => (
        <div key={ballot} data-ballot={ballot}>
          <dt>{ballotName(ballot)}</dt>
          <dd>{tally[ballot]}</dd>
        </div>
      ))}
    </dl>
  );
}
