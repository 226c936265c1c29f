import { createInterface } from "node:readline";
import { ask } from "./out/driver.mjs";

for await (const line of createInterface({ input: process.stdin })) console.log(ask(line));
