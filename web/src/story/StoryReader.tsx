/** A finished game's story, to read on a phone. Load it with `import()`. */
export function StoryReader({ game }: { game: string }) {
  return <div data-game={game} />;
}
