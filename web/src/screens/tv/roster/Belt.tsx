import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import "./Belt.css";

type Heading = "right" | "up";

interface Props<T> {
  items: readonly T[];
  heading: Heading;
  /** How many places are in sight. */
  places: number;
  /** How many items ride side by side on a place. */
  abreast?: number;
  /** How long the belt takes to move on by one place. */
  stepMs: number;
  draw(item: T): ComponentChildren;
}

/**
 * An endless belt that carries items past in turn. Only the places in sight are in the page, each moved by
 * the compositor, so 200 seats cost what 20 do. An item keeps its place however the list changes around it.
 */
export function Belt<T extends { id: string }>(props: Props<T>) {
  const { items, heading, places, abreast = 1, stepMs, draw } = props;
  const [step, setStep] = useState(() => Math.floor(performance.now() / stepMs));
  useEffect(() => {
    const advance = () => setStep(Math.max(step + 1, Math.floor(performance.now() / stepMs)));
    const timer = setTimeout(advance, (step + 1) * stepMs - performance.now());
    return () => clearTimeout(timer);
  }, [step, stepMs]);

  // Place n comes into sight at step n. The last one waits outside, in case the timer is late.
  const numbers = Array.from(
    { length: (places + 2) * abreast },
    (_, index) => (step - places) * abreast + index,
  );
  const riders = useRiders(items, numbers);
  return (
    <ul class="stage-belt" data-heading={heading} style={{ "--places": places, "--abreast": abreast }}>
      {Array.from(riders, ([seat, item]) => {
        const number = Math.floor(seat / abreast);
        const place = { heading, places, stepMs, number, lane: seat - number * abreast };
        return (
          <Place key={seat} {...place}>
            {draw(item)}
          </Place>
        );
      })}
    </ul>
  );
}

/** Who rides on each place. A new or vacated place takes the next item in turn that is not riding already. */
function useRiders<T extends { id: string }>(items: readonly T[], numbers: number[]): Map<number, T> {
  // The turn starts from the time, or a belt drawn anew in each phase would never reach the last names.
  const belt = useRef({ riders: new Map<number, T>(), turn: Math.abs(numbers[0] ?? 0) }).current;
  const waiting = new Map(items.map((item) => [item.id, item]));
  const board = (id = "") => {
    const item = waiting.get(id);
    waiting.delete(id);
    return item;
  };
  const boardNext = () => {
    let item: T | undefined;
    while (!item && waiting.size) {
      belt.turn %= items.length;
      item = board(items[belt.turn++]?.id);
    }
    return item;
  };

  const kept = numbers.map((number) => board(belt.riders.get(number)?.id));
  belt.riders = new Map();
  numbers.forEach((number, index) => {
    const rider = kept[index] ?? boardNext();
    if (rider) belt.riders.set(number, rider);
  });
  return belt.riders;
}

interface PlaceProps {
  heading: Heading;
  places: number;
  stepMs: number;
  number: number;
  lane: number;
  children: ComponentChildren;
}

function Place({ heading, places, stepMs, number, lane, children }: PlaceProps) {
  const element = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    // Half of a lap is out of sight, and the place leaves the page long before it would come round again.
    const lap = 2 * places;
    const transform =
      heading === "right"
        ? ["translateX(-100%)", `translateX(${(lap - 1) * 100}%)`]
        : [`translateY(${places * 100}%)`, `translateY(${(places - lap) * 100}%)`];
    const timing = { duration: lap * stepMs, iterations: Infinity, fill: "backwards" } as const;
    const ride = element.current?.animate({ transform }, timing);
    // On the page's own timeline, so that places stay evenly spaced whenever each was drawn.
    if (ride) ride.startTime = number * stepMs;
    return () => ride?.cancel();
  }, [heading, places, stepMs, number]);
  return (
    <li ref={element} style={{ "--beside": lane }}>
      {children}
    </li>
  );
}
