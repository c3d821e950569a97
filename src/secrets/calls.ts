import { type Holds, masked, sources } from "./value.ts";

const HINTS = "auth,login,cred,cookie,pass,user(,hash,hmac,crypt,jwt,sign(,ftp(,pdo(,mysqli(,sql.connect".split(",");

/** Hides each string in a call that takes a secret or gives one, and in an SQL row with a password. */
export function withoutSecretArguments(text: string, holds: Holds): string {
  if (!holds(")") || !HINTS.some(holds)) return text;
  const callees = sources([
    /auth(?:enticate)?=?|login|credentials?|cookie|password\w{0,8}|create_?(?:super)?user/,
    /hash(?:sync|pw|::make)|hmac(?:\.new)?|crypt(?:["')]{0,2}\.\w{1,20})?|jwt\.\w{1,20}|\b(?:sign|ftp|pdo|mysqli)|sql\.connect/,
    /password[\w ,"`]{0,100}\) ?values ?/,
  ]).join("|");
  const list = /\((?:[^()\n]|\([^()\n]{0,100}\)){1,300}\)/.source;
  return text.replace(
    new RegExp(`(${callees})(${list})`, "gi"),
    (_, callee: string, values: string) => callee + values.replace(/\\?"[^"]+"|'[^']+'/g, masked),
  );
}
