// The little of Node that tests use. Its full types would offer the pages globals that no browser has.
declare module "node:child_process" {
  export function execFileSync(file: string, args: string[], options: { encoding: "utf8" }): string;
}

declare module "node:fs" {
  export function readFileSync(file: string, encoding: "utf8"): string;
}
