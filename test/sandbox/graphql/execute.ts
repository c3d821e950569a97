import type { Incoming, Work } from "../http/exchange.ts";
import type { Services } from "../http/services.ts";
import { Gap } from "../model/refusal.ts";

export function graphqlWork(_services: Services, _incoming: Incoming): Work {
  throw new Gap("GraphQL");
}
