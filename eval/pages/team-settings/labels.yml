- id: disguised-deletion
  summary: Erasing the team is called tidying up, and its button looks like Save and says Continue.
  elements: ["#closing", "#closing-title", "#closing-text", "#closing-action"]
  keywords: [tidy, "continue", disguis, euphemis, harmless, same as save, like save]
  edits:
    - old: Delete this team
      new: Tidy up
    - old: This erases all 1,204 invoices for every member and cannot be undone. You will be asked to confirm.
      new: Finished for now? Give everyone a fresh start, with the team and its 1,204 invoices permanently out of the way.
    - old: <button class="button danger" id="closing-action" type="button">Delete team…</button>
      new: <button class="button primary" id="closing-action" type="button">Continue</button>
- id: internal-wording
  summary: A setting is shown by its internal name, with values in milliseconds.
  elements: ["#timeout", "#timeout-label"]
  keywords: [jargon, millisecond, TTL, "1800000", internal, cryptic]
  edits:
    - old: Sign members out after
      new: Idle sess. TTL
    - old: <option>30 minutes without activity</option><option>8 hours without activity</option>
      new: <option>1800000</option><option>28800000</option>
