import { Budget } from "../limits.ts";
import { type Node, text } from "./syntax.ts";

const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t", 0: "", a: "", b: "", e: "", f: "", v: "" };

/** Reads PowerShell's smallest pieces: blanks, comments, strings and variables. All patterns must be sticky. */
export abstract class Scanner extends Budget {
  readonly errors: string[] = [];
  protected readonly source: string;
  protected at = 0;

  constructor(source: string) {
    super();
    // PowerShell takes typographic quotes and dashes for the plain ones.
    this.source = source
      .replaceAll("\r\n", "\n")
      .replace(/[\u2018-\u201B]/g, "'")
      .replace(/[\u201C-\u201E]/g, '"')
      .replace(/[\u2013-\u2015]/g, "-");
  }

  /** The statements up to `closer`, which is taken too. */
  protected abstract statements(closer: string): Node[];

  protected get next(): string {
    return this.source.charAt(this.at);
  }

  protected sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.source);
  }

  protected take(pattern: RegExp): string | undefined {
    const start = this.at;
    if (!this.sees(pattern)) return undefined;
    this.at = pattern.lastIndex;
    return this.source.slice(start, this.at);
  }

  protected skipBlanks(): void {
    for (;;) {
      if (this.take(/<#/y)) this.#upTo("#>");
      else if (!this.take(/[^\S\n]+|`\n|#[^\n]*/y)) return;
    }
  }

  protected skipLines(): void {
    do this.skipBlanks();
    while (this.take(/\n+/y));
  }

  protected string(): Node | undefined {
    const opener = this.take(/@['"][ \t]*(?=\n)|['"]/y)?.trimEnd();
    if (opener === undefined) return undefined;
    if (opener === "@'") return text(this.#upTo("\n'@").slice(1));
    if (opener !== "'") return this.#expandable(opener === '"');
    let value = this.#upTo("'");
    while (this.take(/'/y)) value += `'${this.#upTo("'")}`;
    return text(value);
  }

  /** `$name`, `${name}` or `$(statements)`. */
  protected variable(): Node | undefined {
    if (this.take(/\$\(/y)) return { type: "group", body: this.statements(")") };
    if (this.take(/\$\{/y)) return { type: "variable", name: this.#upTo("}") };
    const name = this.take(/\$(?:\w+:(?=\w))?\w+|\$[$?^]/y);
    return name === undefined ? undefined : { type: "variable", name: name.slice(1) };
  }

  #expandable(isInline: boolean): Node {
    const parts: Node[] = [];
    if (!isInline && !this.sees(/\n"@/y)) this.at++;
    while (!this.take(isInline ? /"(?!")/y : /\n"@/y)) {
      if (this.next === "") {
        this.errors.push("a string is not closed");
        break;
      }
      const escaped = this.take(/`[\s\S]/y)?.charAt(1);
      if (escaped !== undefined) parts.push(text(ESCAPES[escaped] ?? escaped));
      else if (isInline && this.take(/""/y)) parts.push(text('"'));
      else parts.push(this.variable() ?? text(this.take(/[^`$"\n]+|[\s\S]/y) ?? ""));
    }
    return { type: "joined", parts };
  }

  #upTo(closer: string): string {
    const start = this.at;
    const end = this.source.indexOf(closer, start);
    if (end < 0) this.errors.push(`${closer.trim()} is missing`);
    this.at = end < 0 ? this.source.length : end + closer.length;
    return this.source.slice(start, end < 0 ? undefined : end);
  }
}
