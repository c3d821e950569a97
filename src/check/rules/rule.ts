import type { Call, HostName, Verdict } from "../../hosts/host.ts";
import type { Problem } from "../../text/place.ts";
import type { Severity } from "../finding.ts";
import type { Repo } from "../lint/repo.ts";

/** A rule reports mistakes, not taste, and stays silent where it cannot know. Only a certain fault is an error. */
export interface Rule {
  /** Kebab-case, never changed, and an anchor in docs/rules.md. */
  id: string;
  severity: Severity;
  summary: string;
  /** Looks at files alone. */
  checkRepo?(repo: Repo): Iterable<Fault>;
  /** Looks at what the hooks did. */
  checkRuns?(calls: JudgedCall[]): Iterable<Fault>;
}

export interface Fault extends Problem {
  /** What is at fault, with no line number in it. A rule's faults with one subject in one file are one finding. */
  subject: string;
  fix?: Fix;
}

/** A change that keeps what the file's author meant. */
export type Fix = { description: string; file: string } & ({ edits: TextEdit[] } | { executable: true });

/** Offsets count UTF-16 units of the file's text, a byte-order mark included. */
export interface TextEdit {
  offset: number;
  length: number;
  content: string;
}

/** One call as one host judged it. */
export interface JudgedCall {
  host: HostName;
  call: Call;
  verdict: Verdict;
}
