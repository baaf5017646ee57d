import type { Result } from "./api";

export const RETRY_MS = 700;

/** The server is away, or a service is catching up. */
export const worthRetrying = ({ refusal }: Result<unknown>) =>
  refusal === "unavailable" || refusal === "no_finished_game";
