export function StageApp({ code }: { code?: string }) {
  return <main>{code}</main>;
}
