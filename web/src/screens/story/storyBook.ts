import type { ComponentChildren } from "preact";
import type { AnyView } from "../../platform/net/view";

export interface BookProps<Stored> {
  story: Stored;
  /** The level of its chapters' headings, which depends on the page round it. */
  heading: "h2" | "h3";
  /** The view of whoever reads it. A saved page has none, and runs no script. */
  view?: AnyView;
}

/** A game's story as something to read. */
export interface StoryBook<Stored> {
  game: string;
  title(): string;
  Book(props: BookProps<Stored>): ComponentChildren;
  /** The text of its style sheets, for a page that stands alone. */
  styles?: string[];
}
