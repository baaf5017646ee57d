import type { ComponentChildren } from "preact";
import { refusalTexts } from "../../platform/i18n/refusals";
import type { Result } from "../../platform/net/api";
import { t } from "./locales";

interface Props<T> {
  /** What `useApi` returns. */
  to: { data?: Result<T>; failureCount: number };
  children(value: T): ComponentChildren;
}

/** What was asked for, or a line on why it is not here. */
export function Answer<T>({ to: { data, failureCount }, children }: Props<T>) {
  if (!data) {
    return (
      <p class="muted" role="status">
        {failureCount ? t("answer.failing") : t("answer.loading")}
      </p>
    );
  }
  if (data.refusal === undefined) return <>{children(data.value)}</>;
  return (
    <p class="refusal" role="alert">
      {refusalTexts()[data.refusal]}
    </p>
  );
}
