import type { ComponentChildren } from "preact";

export interface BookProps<Stored> {
  story: Stored;
  /** The level of its chapters' headings, which depends on the page round it. */
  heading: "h2" | "h3";
}

/** A game's story as something to read. */
export interface StoryBook<Stored> {
  game: string;
  title(): string;
  Book(props: BookProps<Stored>): ComponentChildren;
  /** The text of its style sheets, for a page that stands alone. */
  styles?: string[];
}
