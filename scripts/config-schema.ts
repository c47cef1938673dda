// Rewrites config.schema.json from src/config/schema.ts: npx tsx scripts/config-schema.ts
import { writeFileSync } from "node:fs";
import { configJsonSchema } from "../src/config/json-schema.js";

writeFileSync(new URL("../config.schema.json", import.meta.url), configJsonSchema());
