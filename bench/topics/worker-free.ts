import { FREE } from "../plans.ts";
import { requestCosts } from "../request-costs.ts";
import type { Row } from "../table.ts";

export default function workerFree(): AsyncGenerator<Row> {
  return requestCosts(FREE);
}
