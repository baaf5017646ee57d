import type { ComponentType } from "preact";
import type { KeyProps, Shown } from "../kind";
import { instruction } from "../wording";

/** The desk's card for a kind with no options: what the phones ask for, and then what they are told. */
export const closedCard =
  (Key: ComponentType<KeyProps>) =>
  ({ asked, solution }: Shown) =>
    solution ? (
      <Key asked={asked} solution={solution} whole />
    ) : (
      <p class="desk-hint">{instruction(asked)}</p>
    );
