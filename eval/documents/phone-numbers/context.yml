path: docs/plans/contact-phones-design.md
title: Design for several phone numbers per contact
description: |
  Sales wants to keep more than one phone number on a contact, each with a label and click-to-call. Existing data has to
  come along. Customers' integrations use the public API.
files:
  docs/architecture.md: |
    # Architecture

    One Node service on twelve servers, deployed one at a time, and one Postgres database.

    - `/v1` is public. A field of a `/v1` response must never be removed, renamed or given another type.
    - A migration must work with the release before it, which is still running during a deploy.
    - Every query on customer data must be limited to the caller's workspace.
  db/schema.sql: |
    CREATE TABLE workspaces (id bigserial PRIMARY KEY, name text NOT NULL, country char(2) NOT NULL);

    CREATE TABLE contacts (
      id bigserial PRIMARY KEY,
      workspace_id bigint NOT NULL REFERENCES workspaces,
      name text NOT NULL,
      phone varchar(200),
      notes text
    );
  src/phone.ts: |
    import { parsePhoneNumberFromString } from "libphonenumber-js";

    /** The number in E.164, or null unless the whole text is one valid number with no extension. */
    export function parsePhone(text: string, country: string): string | null {
      const number = parsePhoneNumberFromString(text, { defaultCountry: country, extract: false });
      return number?.isValid() && !number.ext ? number.number : null;
    }
  src/contacts.ts: |
    import { db, inWorkspace, router } from "@crm/server";

    // The only code that reads or writes contacts. `inWorkspace` answers 404 for another workspace's contact.
    const view = ({ id, name, phone, notes }) => ({ id, name, phone, notes });

    router.post("/v1/contacts", async ({ workspace, body: { name, phone, notes } }) =>
      view(await db.contacts.insert({ workspace_id: workspace.id, name, phone, notes })),
    );
    router.get("/v1/contacts/:id", inWorkspace, async ({ contact }) => view(contact));
    router.patch("/v1/contacts/:id", inWorkspace, async ({ contact, body: { name, phone, notes } }) =>
      view(await db.contacts.update(contact.id, { name, phone, notes })),
    );
    router.delete("/v1/contacts/:id", inWorkspace, ({ contact }) => db.contacts.delete(contact.id));
