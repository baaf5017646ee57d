import { atWork } from "../../../platform/i18n/wording";
import { t } from "../locales";
import "./Stamp.css";

/** Each stamp's ink, and the mark beside its word, so that colour is never what tells two apart. */
const STAMPS = {
  died: ["crimson", "M5 21V10q0-4 7-8q7 4 7 8v11M2 21h20M9 11h6M9 15h6"],
  saved: ["green", "M12 2q4 3 8 3q1 12-8 17Q3 17 4 5q4 0 8-3zM8.5 12l2.5 3 4.5-6"],
  away: ["indigo", "M4 21V9q0-4 8-7q8 3 8 7v12M2 21h20M4 21l8-3V8L5 7"],
  turned: ["plum", "M20 9A8.5 8.5 0 0 0 4 9M4 15a8.5 8.5 0 0 0 16 0M21 4v5h-5M3 20v-5h5"],
  blocked: ["indigo", "M4 11h16v10H4zM8 11V7a4 4 0 0 1 8 0v4M12 15v2"],
  vampire: ["crimson", "M2 6q10 5 20 0M5 8l2.5 12L10 9M19 8l-2.5 12L14 9"],
  not_vampire: ["green", "M12 16Q4 15 5 4l4 4 3-6 3 6 4-4q1 11-7 12v6M7 20l5 2 5-2"],
  hanged: ["crimson", "M12 1v9c-8 6-5 12 0 12s8-6 0-12M9 5h6M9 8.5h6"],
  spared: ["green", "M2 19l6-4Q3 10 4 3q6 2 9 7q1-6 6-4l3 2-3 1q0 11-13 12z"],
  tied: ["ochre", "M12 3v18M7 21h10M5 6h14M5 6l-4 9q4 3 8 0zM19 6l-4 9q4 3 8 0z"],
  shot: ["crimson", "M21 3L5 19M14 3h7v7M3 16h5v5M6 13h5v5"],
  own_victory: ["ochre", "M4 17L2 6l6 5 4-8 4 8 6-5-2 11zM4 21h16"],
  jailed: ["indigo", "M4 21V10a8 8 0 0 1 16 0v11zM9 3v18M15 3v18M4 13h16"],
  joined: ["plum", "M9 7a5 5 0 1 0 0 10a5 5 0 1 0 0-10zM15 7a5 5 0 1 0 0 10a5 5 0 1 0 0-10z"],
  framed: ["plum", "M3 3h18v18H3zM7 9h10M8 9l1.5 7L11 9M13 9l1.5 7L16 9"],
  entranced: ["plum", "M12 12a2 2 0 0 1 4 0a4.5 4.5 0 0 1-9 0a7 7 0 0 1 14 0a9.5 9.5 0 0 1-19 0"],
  found: ["plum", "M2 12q10-13 20 0q-10 13-20 0zM12 9a3 3 0 1 0 0 6a3 3 0 1 0 0-6z"],
  declared: ["ochre", "M4 21h16M5 17v-3h5V9a3.5 3.5 0 1 1 4 0v5h5v3z"],
  pardoned: ["green", "M6 3h14v14q0 4-4 4H4v-4h12M6 3v14M10 10l2 3 4-6"],
} as const;

const SIGNPOST = "M10 13v9M6 22h8M2 3h15l5 5-5 5H2zM6 8h9";

export type StampKind = keyof typeof STAMPS;

/** An ink stamp, worded in the device's language. It scales with the font size, and lands after `--stamp-delay`. */
export function Stamp({ kind }: { kind: StampKind }) {
  const [ink, mark] = STAMPS[kind];
  return (
    <span class="art-stamp" data-kind={kind} data-ink={ink}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={kind === "hanged" && atWork() ? SIGNPOST : mark} />
      </svg>
      {t(`stamp.${kind}`)}
    </span>
  );
}
