export type StampKind =
  | "died"
  | "saved"
  | "away"
  | "turned"
  | "blocked"
  | "vampire"
  | "not_vampire"
  | "hanged"
  | "spared"
  | "tied"
  | "shot"
  | "own_victory";

/** An ink stamp, worded in the device's language. It scales with the font size. */
export function Stamp({ kind }: { kind: StampKind }) {
  return <span data-kind={kind} />;
}
