// Vite's own complaint comes late, and as a stack trace. Any Node.js can run this file.
const [major, minor] = process.versions.node.split(".").map(Number);

if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(
    `Building the pages needs Node.js 20.19 or a later 20, or 22.12 or later. This is ${process.versions.node}.`,
  );
  process.exit(1);
}
