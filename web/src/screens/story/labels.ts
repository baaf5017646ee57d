import { gameNamed } from "../registry";

export const storyTitle = (kind: string) => gameNamed(kind)?.story?.labels().title ?? "";
