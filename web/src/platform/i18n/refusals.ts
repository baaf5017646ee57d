import type { Refusal } from "../../protocol";
import { t } from "../locales";

/** Each says what went wrong and what to do next. */
const roomRefusals = () => t.group("refusals");

export type RoomRefusal = keyof ReturnType<typeof roomRefusals>;

const sources: (() => Partial<Record<Refusal, string>>)[] = [roomRefusals];

/** A shared screen may have to show a refusal that only a game has words for. */
export function addRefusalTexts(texts: (typeof sources)[number]): void {
  sources.push(texts);
}

export const refusalTexts = (): Record<Refusal, string> =>
  Object.assign({}, ...sources.map((texts) => texts()));
