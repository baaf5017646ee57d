import type { Chapter, CutName, Scene, Story } from "../../../protocol";
import { type Situation, situationOf } from "./situation";
import { type Sentence, sentence } from "./words/sentence";

interface Span {
  start: number;
  end: number;
}

export interface SceneCard extends Span {
  kind: "scene";
  scene: Scene;
  situation: Situation;
  take: number;
}

export interface Act {
  chapter: Chapter;
  /** From 1. */
  place: number;
  scenes: SceneCard[];
}

/** What the TV shows for a while: a chapter's title, a scene, or the ending. */
export type Card =
  | (Span & { kind: "title"; act: Act })
  | (SceneCard & { act: Act })
  | (Span & { kind: "ending"; act?: undefined });

/** One cut of a story, laid out card by card. */
export interface Script {
  story: Story;
  acts: Act[];
  cards: Card[];
  length: number;
}

export function scriptOf(story: Story, name: CutName): Script {
  const cut = story.cuts[name] ?? story.cuts.full;
  // Wordings go round from a start that the game's id fixes: all devices agree, and none comes twice running.
  const takes = new Map<Situation, number>();
  const acts = cut.chapters.map((chapter, index): Act => {
    const close = cut.chapters[index + 1]?.start ?? cut.ending;
    const scenes = chapter.beats.map(({ start, scene }, beat): SceneCard => {
      const situation = situationOf(scene);
      const take = takes.get(situation) ?? hash(story.game + situation);
      takes.set(situation, take + 1);
      return { kind: "scene", start, end: chapter.beats[beat + 1]?.start ?? close, scene, situation, take };
    });
    return { chapter, place: index + 1, scenes };
  });
  const cards = acts.flatMap((act): Card[] => [
    { kind: "title", start: act.chapter.start, end: act.scenes[0]?.start ?? act.chapter.start, act },
    ...act.scenes.map((scene) => ({ ...scene, act })),
  ]);
  cards.push({ kind: "ending", start: cut.ending, end: cut.length });
  return { story, acts, cards, length: cut.length };
}

export const sentenceOf = (card: SceneCard): Sentence => sentence(card.situation, card.take, card.scene);

export const lastWords = (story: Story): Sentence => sentence(story.winner ?? "early", hash(story.game));

function hash(text: string): number {
  return Array.from(text).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1_000_003, 0);
}
