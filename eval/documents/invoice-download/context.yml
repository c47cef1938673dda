path: docs/plans/invoice-download-design.md
title: Design for self-service invoice downloads
description: |
  Support spends hours each week emailing invoice copies. Let people with the billing role see their account's issued
  invoices on the billing page and download each as a PDF.
files:
  AGENTS.md: |
    # Working in this repository

    - Money must be whole minor units, in fields that end in `Cents`, with its currency beside it.
    - API errors must be `{ "error": "snake_case_code" }` with a fitting status.
    - Lists should be paged.
  src/auth.ts: |
    import type { RequestHandler } from "express";

    /** Sets `req.session` to `{ userId, accountId, roles }`. Anyone who signs up holds every role in their own account. */
    export function requireRole(role: "billing" | "admin"): RequestHandler {
      return (req, res, next) => {
        if (!req.session) return res.status(401).json({ error: "signed_out" });
        if (!req.session.roles.includes(role)) return res.status(403).json({ error: "forbidden" });
        next();
      };
    }
  src/invoices.ts: |
    import { db } from "./db.js";

    export interface Invoice {
      id: number;
      accountId: number;
      /** Unique and rising within an account. */
      number: number;
      status: "draft" | "issued";
      issuedAt: Date | null;
      totalCents: number;
      currency: string;
      /** Set before the status becomes "issued". */
      pdfKey: string | null;
    }

    export function findById(id: number): Promise<Invoice | undefined> {
      return db("invoices").where({ id }).first();
    }

    export function listIssued(accountId: number, limit: number, before = 2 ** 31 - 1): Promise<Invoice[]> {
      return db("invoices").where({ accountId, status: "issued" }).where("number", "<", before).orderBy("number", "desc").limit(limit);
    }
  src/routes/billing.ts: |
    import { Router } from "express";
    import { requireRole } from "../auth.js";
    import { rateLimit } from "../rate-limit.js";
    import { planOf } from "../plans.js";

    export const billing = Router().use(rateLimit({ perUserPerMinute: 60 }));

    billing.get("/plan", requireRole("billing"), async (req, res) => res.json(await planOf(req.session.accountId)));
  src/db.ts: |
    import knex from "knex";

    export const db = knex({ client: "pg", connection: process.env.DATABASE_URL });
  src/bucket.ts: |
    import { Storage } from "@google-cloud/storage";

    export const openFile = (key: string) => new Storage().bucket("private-documents").file(key).createReadStream();
  src/plans.ts: |
    import { db } from "./db.js";

    export const planOf = (accountId: number) => db("plans").where({ accountId }).first();
  src/rate-limit.ts: |
    export { rateLimit } from "@acme/http";
