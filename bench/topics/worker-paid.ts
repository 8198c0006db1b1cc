import { PAID } from "../plans.ts";
import { requestCosts } from "../request-costs.ts";
import type { Row } from "../table.ts";

export default function workerPaid(): AsyncGenerator<Row> {
  return requestCosts(PAID);
}
