#!/usr/bin/env node
const [major, minor] = process.versions.node.split('.').map(Number);

if (major < 20 || (major === 20 && minor < 19)) {
  console.error(
    `error: Winnow needs Node 20.19 or later, and this is ${process.version}. Install a newer Node.`,
  );
  process.exitCode = 1;
} else {
  import('../dist/cli/main.js').catch((error) => {
    console.error(`error: ${error.message}\nThis copy of Winnow is incomplete. Install it again.`);
    process.exitCode = 1;
  });
}
