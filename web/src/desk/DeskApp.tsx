export function DeskApp({ code }: { code?: string }) {
  return <main>{code}</main>;
}
