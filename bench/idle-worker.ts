// The yardstick for the Worker: a route that does nothing.
import { Hono } from "hono";

export default new Hono().get("/v1/*", (c) => c.text("ok"));
