import { atCommand, codeOf } from "../lint/hook-faults.ts";
import type { Rule } from "./rule.ts";

const PROGRAM_ON_STDIN =
  /^[^#\n]*?\b(?:bash|sh|python[\d.]*|node)(?: +-s?(?: [^<\n]*)?)? *<<-? *["']?(\w+)["']?[^\n]*\n([\s\S]{0,20000}?)^\s*\1\s*$/gm;
const READS_STDIN = /\$\(cat( -)?\)|\bsys\.stdin\b|readFileSync\((0|["']\/dev\/stdin)|\bprocess\.stdin\b/;

export const payloadNotRead: Rule = {
  id: "payload-not-read",
  severity: "warning",
  summary: "A here-document takes the place of the payload on stdin",
  *checkRepo({ launches }) {
    for (const launch of launches) {
      const code = codeOf(launch);
      if (
        !code.includes("<<") ||
        ![...code.matchAll(PROGRAM_ON_STDIN)].some(([, , body = ""]) => READS_STDIN.test(body))
      )
        continue;
      yield {
        ...atCommand(launch),
        cause: "The hook hands its program to an interpreter on stdin, so that program finds no payload there.",
        advice: "Move the program into a file of its own.",
      };
    }
  },
};
