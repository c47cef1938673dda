path: docs/plans/bulk-archive-design.md
title: Design for bulk archiving
description: |
  Agents want to select several tickets in the inbox and archive them in one go, with an undo for slips. Archiving is
  the only bulk action that we want for now.
files:
  CONTRIBUTING.md: |
    # Contributing

    - Every action must be usable with the keyboard alone.
    - Every change to a ticket must go through `server/tickets.ts`, which writes the audit log.
    - Prefer an undo to a confirmation dialog.
  server/tickets.ts: |
    import { type Agent, audit, db } from "@desk/core";

    export async function setArchived(agent: Agent, id: string, archived: boolean) {
      return db.transaction(async (tx) => {
        const ticket = await tx.tickets.lock(id);
        if (!ticket || !agent.teamIds.includes(ticket.teamId)) return "refused";
        if (ticket.archived === archived) return "unchanged";
        await tx.tickets.update(id, { archived });
        await audit(tx, agent, id, archived ? "archived" : "restored");
        return "changed";
      });
    }
  web/Inbox.tsx: |
    import { EmptyInbox, Filters, Pager, TicketRow, useTickets } from "@desk/ui";

    export function Inbox() {
      const { tickets, filters, pager } = useTickets({ pageSize: 100, refreshSeconds: 30 });
      return (
        <main>
          <Filters {...filters} />
          {tickets.length === 0 ? <EmptyInbox /> : tickets.map((ticket) => <TicketRow key={ticket.id} ticket={ticket} />)}
          <Pager {...pager} />
        </main>
      );
    }
