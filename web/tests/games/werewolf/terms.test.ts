import "../../page";
import { expect, test } from "vitest";
import { chosenBallotName } from "../../../src/games/werewolf/terms";

test("a chosen ballot is named", () => {
  expect(chosenBallotName("abstain")).toBe("Çekimser");
});

test.each([undefined, "", "voted"])(
  "the choice %j has no name, so no vote is shown as received",
  (choice) => {
    expect(chosenBallotName(choice)).toBeUndefined();
  },
);
