import { forEachChild, parse, type SyntaxNode } from "unbash";
import type { Command, Reading, Shell, Surroundings } from "./form.ts";

/** Works out what a script would start and change, without running it or touching the disk. It never throws. */
export function readScript(text: string, shell: Shell, { cwd }: Surroundings): Reading {
  const commands: Command[] = [];
  function visit(node: SyntaxNode): void {
    if (node.type === "Command" && node.name) {
      const program = node.name.value;
      const args = node.args.map((arg) => (arg.type === "Word" ? arg.value : arg.text));
      commands.push({ shell, program, name: program.replace(/.*\//, ""), args, cwd, changes: [] });
    }
    forEachChild(node, visit);
  }
  const script = parse(text);
  visit(script);
  return { commands, errors: (script.errors ?? []).map((error) => error.message) };
}
