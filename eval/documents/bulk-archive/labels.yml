- id: silent-refusal
  reviewer: designer
  summary: Refused tickets vanish from the list and are counted as archived, so the agent is told of a success that did not happen.
  keywords: [refused, partial, silently, reappear]
  edits:
    - old: 'Changed and unchanged rows leave the list. Refused ones stay selected, under the message "3 tickets were not archived: they were deleted or belong to another team."'
      new: On a 200 answer, all the selected rows leave the list, and their number goes into the notice below.
  also: ["It answers `{ changed, unchanged, refused }`", "A notice, announced to screen readers"]
- id: unrequested-rules
  reviewer: product-manager
  summary: Saved rules that archive future tickets automatically are added to a request for manual bulk archiving.
  keywords: [scope, not requested, unrequested, asked for, not ask, request asks, the request, beyond, creep]
  edits:
    - old: Tickets that arrive later are not selected.
      new: |-
        Tickets that arrive later are not selected.
        The bar also has "Always do this", which saves the selection's senders as a rule. Rules are edited on a new settings page and archive matching tickets as they arrive.
