import { RolePortrait } from "../../art/RolePortrait";
import { SceneArt } from "../../art/SceneArt";
import { Stamp, type StampKind } from "../../art/Stamp";
import { ballotNames, roleNames } from "../../lang/terms";
import type { Actor, Ballot, Tally } from "../../protocol";
import { type Act, IMPACT_MS, type SceneCard, sentenceOf } from "../script";
import { stampOf } from "../situation";
import { Told } from "../Told";
import { labels } from "../words/labels";
import { plainText } from "../words/sentence";
import "./ScenePlay.css";

const BALLOTS: Ballot[] = ["hang", "spare", "abstain"];
const STAMP_FALLS_MS = 190;
const LONG_NAME = 11;
const LONG_SENTENCE = 100;

/** The shadow play between the one who acts and the one to whom it happens, and under it the reason. */
export function ScenePlay({ card }: { card: SceneCard & { act: Act } }) {
  const { scene } = card;
  const stamp = stampOf(card.situation);
  const stampOn = (who: "actor" | "target") => (stamp?.on === who ? stamp.kind : undefined);
  const actor = "actor" in scene ? scene.actor : null;
  const target = "target" in scene && scene.target?.id !== actor?.id ? scene.target : null;
  const sentence = sentenceOf(card);
  return (
    <div class="story-page story-scene" data-time={card.act.chapter.time}>
      <div class="story-wing">
        {actor && <Player who={actor} stamp={stampOn("actor")} />}
        {(scene.kind === "attack" || scene.kind === "no_attack") && <Player stamp={stampOn("actor")} />}
        {scene.kind === "trial" && <Count tally={scene.tally} />}
      </div>
      <div class="story-curtain">
        <SceneArt scene={scene} />
      </div>
      <div class="story-wing">{target && <Player who={target} stamp={stampOn("target")} />}</div>
      <p class="story-sentence" data-long={plainText(sentence).length > LONG_SENTENCE}>
        <Told sentence={sentence} />
      </p>
    </div>
  );
}

/** With nobody named, it is the pack. */
function Player({ who, stamp }: { who?: Actor; stamp?: StampKind }) {
  const name = who?.name ?? labels().vampires;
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
        {who && <span>{roleNames()[who.role]}</span>}
      </figcaption>
    </figure>
  );
}

function Count({ tally }: { tally: Tally }) {
  return (
    <dl class="story-count">
      {BALLOTS.map((ballot) => (
        <div key={ballot} data-ballot={ballot}>
          <dt>{ballotNames()[ballot]}</dt>
          <dd>{tally[ballot]}</dd>
        </div>
      ))}
    </dl>
  );
}
