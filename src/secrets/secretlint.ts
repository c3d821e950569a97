import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import type { Secret } from "./detect.ts";

/** The part of secretlint's rule interface that its scanners use. Its own engine is asynchronous, and slow to load. */
interface Scanner {
  meta: { id: string };
  create(context: ScanContext, options: object): { file(source: { content: string; filePath: string }): void };
}

interface ScanContext {
  createTranslator(): (messageId: string) => string;
  report(found: { range: [number, number] }): void;
}

const LEFT_OUT = [
  // It would let a comment in the text silence the others.
  "filter-comments",
  // These take a throwaway password for a real one, or misplace the key. detect.ts has their formats.
  "basicauth",
  "database-connection-string",
  "aws",
];

const VENDORS: Record<string, string> = {
  github: "GitHub",
  gitlab: "GitLab",
  "hashicorp-vault": "Vault",
  huggingface: "Hugging Face",
  npm: "npm",
  openai: "OpenAI",
  sendgrid: "SendGrid",
};

export function scanWithSecretlint(content: string): Secret[] {
  const secrets: Secret[] = [];
  for (const { meta, create } of rules as Scanner[]) {
    const name = meta.id.replace("@secretlint/secretlint-rule-", "");
    if (LEFT_OUT.includes(name)) continue;
    const vendor = VENDORS[name] ?? name.replace(/[a-z]/, (letter) => letter.toUpperCase());
    const kind = name === "privatekey" ? "private key" : `${vendor} token`;
    const context: ScanContext = {
      createTranslator: () => String,
      report: ({ range: [start, end] }) => secrets.push({ kind, offset: start, length: end - start }),
    };
    create(context, {}).file({ content, filePath: "text" });
  }
  return secrets;
}
