import { expect, test } from "vitest";
import { patched } from "../../../src/platform/net/view";
import type { View } from "../../../src/protocol";

const before = () => ({ names: { a: "Ali", c: "Can" }, votes: { a: "hang" }, replaced: true as const });

test("a key with a slash sets one entry, and makes its field if need be", () => {
  expect(patched<View>(before(), [{ "votes/c": "spare" }]).votes).toEqual({ a: "hang", c: "spare" });
  expect(patched<View>({}, [{ "votes/c": "spare" }])).toEqual({ votes: { c: "spare" } });
});

test("null removes an entry or a whole field", () => {
  expect(patched<View>(before(), [{ "names/a": null, replaced: null }])).toStrictEqual({
    names: { c: "Can" },
    votes: { a: "hang" },
  });
});

test("zero, false and an empty text are values", () => {
  const part = { count: 0, open: false, title: "" };
  expect(patched<View>({}, [part])).toEqual(part);
});

test("the last part wins, and keeps the entries of earlier ones", () => {
  const parts = [{ "votes/a": "spare", "votes/c": "hang" }, { "votes/a": "abstain" }];
  expect(patched<View>({}, parts).votes).toEqual({ a: "abstain", c: "hang" });
});

test("the old view is left alone, and untouched fields keep their identity", () => {
  const view = before();
  const next = patched<View>(view, [{ "votes/a": null, replaced: null }]);
  expect(view).toEqual(before());
  expect(next.names).toBe(view.names);
});
