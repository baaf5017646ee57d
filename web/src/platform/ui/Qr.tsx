import { useMemo } from "preact/hooks";
import { encode } from "uqr";

/** Drawn in the page, so that a secret or a Wi-Fi password goes to no server. It fills its parent's width. */
export function Qr({ text, label }: { text: string; label: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { ecc: "M", border: 3 });
    const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: dots.join("") };
  }, [text]);
  return (
    <svg
      class="qr"
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="var(--white)" />
      <path d={path} fill="var(--black)" />
    </svg>
  );
}
