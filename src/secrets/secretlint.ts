// The guard's build evaluates this package only when `rules` is first read.
import * as preset from "@secretlint/secretlint-rule-preset-recommend";
import type { Secret } from "./detect.ts";

/** The part of secretlint's rule interface that its scanners use. Its own engine is asynchronous, and slow to load. */
interface Scanner {
  meta: { id: string; type: string };
  create(context: ScanContext, options: object): { file(source: { content: string; filePath: string }): void };
}

interface ScanContext {
  createTranslator(): (messageId: string) => string;
  report(found: { range: [number, number] }): void;
}

/** Found in detect.ts instead. These take a throwaway password for a real one, and misplace an AWS key. */
const LEFT_OUT = ["basicauth", "database-connection-string", "aws"];

const VENDORS: Record<string, string> = {
  github: "GitHub",
  gitlab: "GitLab",
  "hashicorp-vault": "Vault",
  huggingface: "Hugging Face",
  npm: "npm",
  openai: "OpenAI",
  sendgrid: "SendGrid",
};

/** Only scanners run. The preset's one filter would let a comment in the text silence them. */
export function scanWithSecretlint(content: string): Secret[] {
  const secrets: Secret[] = [];
  for (const { meta, create } of preset.rules as Scanner[]) {
    const name = meta.id.replace("@secretlint/secretlint-rule-", "");
    if (meta.type !== "scanner" || LEFT_OUT.includes(name)) continue;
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
