import { banner, denial, NO_OBJECTION } from "../guard/answer.ts";
import { DEADLINE_SECONDS, endsTurn, type Invocation, OLDEST_NODE, parseInvocation } from "../guard/invocation.ts";
import { consequence } from "../guard/messages.ts";
import { GUARD_FILE } from "../repo/layout.ts";

// A launcher starts the guard, passes its answer on, and answers in its place when there is none. It stands whole in
// the hook's config, because a checkout of an older branch can remove every file beside it.

/** The event and mode with which a hook's command starts the guard, or nothing for any other command. */
export function guardInvocation(command: string): Invocation | undefined {
  return parseInvocation(/\.github\/hooksteward\/guard\.cjs (\w+) (\w+)/.exec(command)?.slice(1) ?? []);
}

/** For bash, and for the plain `sh` that VS Code uses. */
export function shellLauncher(invocation: Invocation): string {
  const { message, answer, accepted } = fallbackFor(invocation);
  const otherwise = message
    ? `hs_why='${message}'; echo '${answer("@").replaceAll("@", `'"$hs_why"'`)}'`
    : `echo '${NO_OBJECTION}'`;
  return [
    // An exported SHELLOPTS can switch these on, and a hook that ends early blocks the call.
    "set +eu",
    `unset ${unwantedVariables(invocation).join(" ")}`,
    `[ -f ${GUARD_FILE} ] || cd "./$(git rev-parse --show-cdup 2>/dev/null)"`,
    invocation.event === "preToolUse"
      ? `if ${IS_FULL_BASH}; then ${runInBash(invocation)}; else ${runInSh(invocation)}; fi`
      : runInSh(invocation),
    `case $hs_answer in '{}'|'{"${accepted}":'*'}') printf '%s\\n' "$hs_answer";; *) ${otherwise};; esac`,
  ].join("; ");
}

/** Sets `hs_answer`. Each process is waited for, since a container may have nothing that reaps orphans. */
function runInSh(invocation: Invocation): string {
  const watchdog = `(trap 'kill $!; wait' TERM; sleep ${DEADLINE_SECONDS} & wait $! && { ${endChildrenOf("$hs_pid")}; kill -9 $hs_pid; }) >/dev/null 2>&1 &`;
  // A background command's stdin is empty unless it is handed one.
  const guard = `exec 3<&0; node ${argumentsFor(invocation)} <&3 & hs_pid=$!`;
  return `hs_answer=$(${guard}; ${watchdog} wait $hs_pid; kill $! 2>/dev/null; wait)`;
}

/** A version manager's `node` may start the real one as a child, which would keep the host waiting on its pipes. */
function endChildrenOf(pid: string): string {
  return `pkill -9 -P ${pid}`;
}

/** What process substitution needs. macOS's `sh` is a bash without it. */
const IS_FULL_BASH = '[ "$BASH_VERSION" ] && ! shopt -qo posix && [ -e /dev/fd/0 ]';

/** The same with one process, not four, because bash's `read` has a timeout. `eval` hides the syntax from `sh`. */
function runInBash(invocation: Invocation): string {
  const guard = `eval 'exec 3< <(exec node ${argumentsFor(invocation)})'`;
  return `hs_answer=; ${guard}; read -rd '' -t ${DEADLINE_SECONDS} hs_answer <&3; { [ "$hs_answer" ] || ${endChildrenOf("$!")}; kill -9 $!; wait $!; } 2>/dev/null`;
}

/**
 * For Windows PowerShell 5.1 and later. It holds no double quote, which a Windows command line may lose, and the guard
 * reads the host's stdin itself, which PowerShell would decode in the console's code page.
 */
export function powershellLauncher(invocation: Invocation): string {
  const { message, answer, accepted } = fallbackFor(invocation);
  const args = argumentsFor(invocation);
  const options = `FileName = 'node'; Arguments = '${args}'; WorkingDirectory = $PWD.ProviderPath; UseShellExecute = $false; RedirectStandardOutput = $true`;
  const start = [
    `if (-not [IO.File]::Exists('${GUARD_FILE}')) { Set-Location ('./' + (git rev-parse --show-cdup)) }`,
    `$guard = [Diagnostics.Process]::Start([Diagnostics.ProcessStartInfo]@{ ${options} })`,
  ];
  // Windows PowerShell's Kill cannot end a process's children.
  const endTree = "try { $guard.Kill($true) } catch { $null = taskkill /T /F /PID $guard.Id }";
  const wait = [
    "$line = $guard.StandardOutput.ReadLineAsync()",
    `if (-not $guard.WaitForExit(${DEADLINE_SECONDS}000)) { ${endTree} }`,
    "if ($line.Wait(2000)) { $answer = $line.Result }",
  ];
  const otherwise = message
    ? `'${answer("@").replaceAll('"', "~")}'.Replace('~', [string][char]34).Replace('@', '${message}')`
    : `'${NO_OBJECTION}'`;
  return [
    ...unwantedVariables(invocation).map((name) => `$env:${name} = $null`),
    "$answer = $guard = $null",
    // A locked-down laptop forbids these .NET calls, and they cannot start a node.cmd. A plain call still works there.
    `try { try { ${start.join("; ")} } catch { $answer = node ${args} }; if ($guard) { ${wait.join("; ")} } } catch { }`,
    `if ([string]$answer -match '^[{](.${accepted}.:.*)?[}]$') { $answer } else { ${otherwise} }`,
    "exit 0",
  ].join("; ");
}

function argumentsFor({ event, mode }: Invocation): string {
  return `${GUARD_FILE} ${event} ${mode}`;
}

/** One can load other code into the guard. The other doubles Node's start-up, and only forwarding needs it. */
function unwantedVariables({ event }: Invocation): string[] {
  return endsTurn(event) ? ["NODE_OPTIONS"] : ["NODE_OPTIONS", "NODE_EXTRA_CA_CERTS"];
}

interface Fallback {
  /** Plain ASCII with no quotes. Without one, the fallback is to have no objection. */
  message?: string;
  answer(message: string): string;
  /** The first key of any answer from the guard but `{}`. */
  accepted: string;
}

function fallbackFor({ event, mode }: Invocation): Fallback {
  const mend = `It needs Node.js ${OLDEST_NODE} or later on PATH and an intact ${GUARD_FILE}, and must answer within ${DEADLINE_SECONDS} seconds. Install Node.js, or restore that folder from the default branch; hooksteward doctor tells which.`;
  if (event === "sessionStart") {
    return {
      message: `The Hooksteward guard could not run. ${mend} ${consequence(mode)}`,
      answer: banner,
      accepted: "type",
    };
  }
  const isGate = event === "preToolUse" && mode === "enforce";
  const message = isGate ? `The Hooksteward guard could not run, so this call is denied. ${mend}` : undefined;
  return { message, answer: denial, accepted: "permissionDecision" };
}
