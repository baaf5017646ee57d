export function PlayerApp({ code }: { code?: string }) {
  return <main>{code}</main>;
}
