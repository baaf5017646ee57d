import { Check, Gavel, HeartHandshake, Hourglass, Minus } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { textWidth, twoLineWidth } from "../../../../platform/ui/textWidth";
import type { House } from "../../../../protocol";
import { countOf, voterName } from "../../view";
import { type Box, layOut, linesInRow, ROW_EMS, type Widths } from "./layout";
import { Pile } from "./Pile";
import "./Ballots.css";

const ICONS = { hang: Gavel, spare: HeartHandshake, abstain: Minus, voted: Check, awaited: Hourglass };
/** Heights in rem. A choice takes its heading's, and the space around its names. */
const HEADING = { present: 4, past: 2.2 };
const SPACING = 1;
/** The share of the names that must fit the common type. */
const USUAL_NAMES = 0.8;

/** Those who chose alike. */
export interface Choice {
  kind: keyof typeof ICONS;
  title: string;
  voters: House[];
}

interface Props {
  choices: Choice[];
  /** Everyone who may vote. */
  electorate: House[];
  state: "open" | "closed" | "past";
}

/** A vote's choices, one above another. Each takes room by its voters, in the largest type that holds them all. */
export function Ballots({ choices, electorate, state }: Props) {
  const [ref, { width, height }] = useBox();
  const past = state === "past";
  const heading = HEADING[past ? "past" : "present"];
  const box = { width: width - SPACING, height: height - choices.length * (heading + SPACING) };
  const counts = choices.map(({ voters }) => voters.length);
  const expected = state === "open" ? electorate.length : undefined;
  const { size, abreast, rows } = layOut(counts, box, widthsOf(electorate.map(voterName)), expected);

  return (
    <div
      ref={ref}
      class="stage-ballots"
      data-state={state}
      style={{
        "--heading": `${heading}rem`,
        "--largest-name": `${size}rem`,
        "--name-width": `${box.width / abreast - size * 0.7}rem`,
        "--name-height": `${size * ROW_EMS}rem`,
        "--name-lines": linesInRow(size),
      }}
    >
      {choices.map(({ kind, title, voters }, index) => {
        const Icon = ICONS[kind];
        return (
          <section
            key={kind}
            class="stage-choice"
            data-kind={kind}
            aria-label={past ? undefined : title}
            style={{ "--rows": rows[index] }}
          >
            <h2>
              <Icon size="1em" aria-hidden="true" />
              <span>{title}</span>{" "}
              <i style={{ "--share": countOf(kind, voters) / Math.max(1, countOf(kind, electorate)) }} />
              <strong>{countOf(kind, voters)}</strong>
            </h2>
            {width > 0 && <Pile voters={voters} rows={rows[index] ?? 0} abreast={abreast} />}
          </section>
        );
      })}
    </div>
  );
}

function widthsOf(names: string[]): Widths {
  const widths = names.map((name) => textWidth(name)).sort((a, b) => a - b);
  return {
    usual: widths[Math.floor((widths.length - 1) * USUAL_NAMES)] ?? 1,
    widest: Math.max(1, ...widths),
    widestInTwo: Math.max(1, ...names.map((name) => twoLineWidth(name))),
  };
}

function useBox() {
  const ref = useRef<HTMLDivElement>(null);
  const [box, setBox] = useState<Box>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current as HTMLDivElement;
    const measure = () => {
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      setBox({ width: element.clientWidth / rem, height: element.clientHeight / rem });
    };
    const watcher = new ResizeObserver(measure);
    watcher.observe(element);
    measure();
    return () => watcher.disconnect();
  }, []);
  return [ref, box] as const;
}
