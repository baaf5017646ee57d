import type { ComponentProps } from "preact";
import { useId, useRef } from "preact/hooks";
import { play } from "../../sound";
import "./parts.css";

/** Two taps closer than this are a finger's bounce or a double click; a second purchase takes longer to mean. */
const BOUNCE_MS = 220;

type Props = Omit<ComponentProps<"button">, "onClick"> & {
  /** Its name for screen readers, where it shows only pictures and figures. */
  label?: string;
  onPress(event: MouseEvent): void;
};

export function Button({ label, onPress, class: name = "", children, ...rest }: Props) {
  const press = (event: MouseEvent) => {
    play("select");
    onPress(event);
  };
  return (
    <button type="button" class={`hud-button ${name}`} onClick={press} {...rest}>
      {label && <span class="visually-hidden">{label}</span>}
      {children}
    </button>
  );
}

/**
 * For a button that is tapped several times running. The double-tap guard stops a second tap on a control whose
 * words have changed, so the changing `value` is drawn by the style sheet and described from outside.
 */
export function RepeatButton(props: Props & { value: string; description?: string; spends?: boolean }) {
  const { value, description = value, spends, onPress, children, ...rest } = props;
  const described = useId();
  const last = useRef(-Infinity);
  const press = (event: MouseEvent) => {
    if (spends && event.timeStamp - last.current < BOUNCE_MS) return;
    last.current = event.timeStamp;
    onPress(event);
  };
  return (
    <>
      <Button aria-describedby={described} onPress={press} {...rest}>
        {children}
        <b class="hud-value" data-value={value} aria-hidden="true" />
      </Button>
      <span id={described} hidden>
        {description}
      </span>
    </>
  );
}
