export const ACTOR = "{ __typename login }";
export type Actor = { __typename: string; login: string } | null;

const BOT = "[bot]";

export function isBot(login: string): boolean {
  return login.endsWith(BOT);
}

/** As REST spells it. GraphQL gives an App the login that a person of the same name would have. */
export function loginOf(actor: Actor): string | undefined {
  return actor?.__typename === "Bot" ? actor.login + BOT : actor?.login;
}
