import { expect, test } from "vitest";
import { type Shell, shown } from "../../src/shell/form.ts";
import { resolvePath } from "../../src/shell/paths.ts";
import { readScript } from "../../src/shell/read.ts";
import { fits } from "../../src/shell/wildcard.ts";

function read(text: string, shell: Shell = "bash") {
  return readScript(text, shell, { cwd: "/repo", home: "/home/dev", variables: { PROJECT: "/repo" } });
}

test.each<[Shell, string, string[]]>([
  ["bash", `a="1 2"; x $a "$a" '$a' "" $none`, ["1", "2", "1 2", "$a", "", "$none"]],
  ["bash", "x a{b,c{1..2}}d {e} ~/f '~'", ["abd", "ac1d", "ac2d", "{e}", "/home/dev/f", "~"]],
  ["bash", 'a=(1 "2 3"); x "${a[@]}" "${a[*]}" ${a[0]}', ["1", "2 3", "1 2 3", "1"]],
  [
    "bash",
    "a=b/c.d.e; x ${a##*/} ${a%.*} ${a%%.*} ${a/c/z} ${a^^} ${b:-y}",
    ["c.d.e", "b/c.d", "b/c", "b/z.d.e", "B/C.D.E", "y"],
  ],
  ["bash", 'x "$(printf %s-%s a b)" "$(date)"', ["a-b", "…"]],
  ["powershell", `$a = 'b', 'c'; x $a "$a" 'it''s' "\`$a" a\`,b`, ["b", "c", "b c", "it's", "$a", "a,b"]],
  ["powershell", `x $env:project\\a ("{0}/{1}" -f 'b', 'c') (Join-Path d e)`, ["/repo\\a", "b/c", "d/e"]],
  ["cmd", 'set a=b& x %A% "c d" e^&f', ["b", "c d", "e&f"]],
])("%s expands %s", (shell, text, args) => {
  expect(read(text, shell).commands.at(-1)?.args.map(shown)).toEqual(args);
});

test.each<[Shell, string, string]>([
  ["bash", 'bash -e "$PROJECT/gate.sh" pre', "/repo/gate.sh"],
  ["bash", "env A=1 python3 -u gate.py", "gate.py"],
  ["bash", "node --require ./setup.js gate.js", "gate.js"],
  ["powershell", "pwsh -ExecutionPolicy Bypass -File gate.ps1", "gate.ps1"],
])("%s finds the script in %s", (shell, text, script) => {
  expect(read(text, shell).commands.at(-1)?.script).toBe(script);
});

test("a syntax error is reported from any depth, and the rest is still read", () => {
  const { commands, errors } = read("sh -c 'fi'; x");
  expect(errors).toHaveLength(1);
  expect(commands.at(-1)?.name).toBe("x");
});

test.each([
  ["a//b/./../c/", "/repo/a/c"],
  ["../../..", "/"],
  ["C:\\Users\\..\\..", "/c:"],
  ["\\\\?\\C:\\a", "/c:/a"],
  ["/c/a", "/c:/a"],
  ["/mnt/d/a", "/d:/a"],
  ["/cygdrive/c", "/c:"],
  ["\\\\.\\PhysicalDrive0", "/dev/PhysicalDrive0"],
  ["Registry::HKEY_LOCAL_MACHINE\\a", "/hklm:/a"],
])("the path %s is %s", (typed, path) => {
  expect(resolvePath(typed, "/repo")).toBe(path);
});

test.each([
  ["a*b*c", "aXbXbXc", true],
  ["a*b", "aXbX", false],
  ["[a-c]?[!x]", "bzz", true],
  ["[!a]", "a", false],
  ["[a", "[a", true],
  [`${"*a".repeat(40)}b`, "a".repeat(5000), false],
])("the wildcard %s, case %#", (pattern, text, expected) => {
  expect(fits(pattern, text)).toBe(expected);
});
