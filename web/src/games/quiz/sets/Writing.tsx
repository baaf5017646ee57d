import { useLayoutEffect, useRef } from "preact/hooks";

const NEARLY_FULL = 20;

interface Props {
  class: string;
  label: string;
  placeholder?: string;
  value: string;
  longest: number;
  invalid?: boolean;
  onChange(value: string): void;
}

/** A field that grows with its text, and counts it near the limit. */
export function Writing({ label, placeholder = label, value, longest, invalid, onChange, ...look }: Props) {
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    const fit = () => {
      if (!field.current) return;
      field.current.style.height = "0";
      field.current.style.height = `${field.current.scrollHeight}px`;
    };
    fit();
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  });
  return (
    <div class="sets-writing">
      <textarea
        ref={field}
        class={look.class}
        rows={1}
        aria-label={label}
        aria-invalid={invalid}
        placeholder={placeholder}
        maxLength={longest}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {longest - value.length <= NEARLY_FULL && <small>{`${value.length} / ${longest}`}</small>}
    </div>
  );
}
