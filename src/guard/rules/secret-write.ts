import { findSecrets, type Secret } from "../../secrets/detect.ts";
import { type BuiltInRule, matchOfChange } from "./rule.ts";

export const secretWrite: BuiltInRule = {
  why: "This writes what looks like a real secret to a file.",
  instead: "Read it from an environment variable or a secret store, and put a placeholder in the file.",
  examples: {
    // Put together when read, so that no scanner takes the guard's own file for a leak.
    match: [["echo 'DATABASE_URL=postgres://app", "r8Kq2vXw7LmZ4tBn@db.internal.net/app' >> .env"].join(":")],
    miss: ["echo 'DATABASE_PASSWORD=changeme' >> .env.example", 'echo "TOKEN=$GITHUB_TOKEN" >> .env'],
  },
  find({ changes }) {
    const scanned = new Map<string, Secret[]>();
    return changes.flatMap((change) => {
      const { kind, content = "", replaces, path } = change;
      if (kind !== "write" || content.length < 16 || /^\/dev\/(?!shm\/)/.test(path)) return [];
      const secrets = scanned.get(content) ?? findSecrets(content);
      scanned.set(content, secrets);
      // An edit beside a credential that is already in the file adds none.
      const added = secrets.find(({ offset, length }) => !replaces?.includes(content.slice(offset, offset + length)));
      return added ? [{ ...matchOfChange(change), detail: added.kind }] : [];
    });
  },
};
