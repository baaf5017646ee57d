import type { ComponentType } from "preact";
import { RecapBook } from "../../games/quiz/story/RecapBook";
import { Book, type BookProps } from "../../games/werewolf/story/Book";

/** By kind of game. Only its own book knows the shape of what is stored for a game. */
const BOOKS: Record<string, ComponentType<BookProps<never>>> = { vampir: Book, quiz: RecapBook };

export function AnyBook({ kind, ...props }: BookProps<never> & { kind: string }) {
  const Kind = BOOKS[kind];
  return Kind ? <Kind {...props} /> : null;
}
