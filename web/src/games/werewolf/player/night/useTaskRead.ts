import { useState } from "preact/hooks";
import { recall, remember } from "../../../../platform/net/storage";
import type { Seat } from "../seat";

/** Stored, so that a reload does not lock the list again. */
export function useTaskRead(member: string, moment: string): Seat["task"] {
  const key = `task-read:${member}`;
  const [readIn, setReadIn] = useState(() => recall(key));
  return {
    read: readIn === moment,
    markRead() {
      setReadIn(moment);
      remember(key, moment);
    },
  };
}
