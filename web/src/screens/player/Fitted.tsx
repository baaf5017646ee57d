import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const HEIGHTS = [740, 700, 620, 500];
const NARROW = 350;

/**
 * A box that stands in for the screen, since Safari 15 has no container queries. Inside it `--vh` and `--vw`
 * are its hundredths, and the classes `under-740`, `under-700`, `under-620`, `under-500`, `narrow` and
 * `sideways` tell its size.
 */
export function Fitted({ children }: { children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  const [[width, height], setSize] = useState([innerWidth, innerHeight]);
  useLayoutEffect(() => {
    const element = box.current as HTMLDivElement;
    const measure = () => setSize([element.clientWidth, element.clientHeight]);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  const under = HEIGHTS.filter((limit) => height <= limit).map((limit) => `under-${limit}`);
  const sideways = height <= 500 && width > 1.5 * height;
  return (
    <div
      ref={box}
      class={["fitted", ...under, width <= NARROW ? "narrow" : "", sideways ? "sideways" : ""].join(" ")}
      style={{ "--vw": `${width / 100}px`, "--vh": `${height / 100}px` }}
    >
      {children}
    </div>
  );
}
