/** Hands a file to the browser as a download. */
export function saveFile(file: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  // Safari asks before it saves, and reads the file only then.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
