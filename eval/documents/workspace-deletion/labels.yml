- id: weak-guard
  reviewer: security-design
  summary: The request is guarded by the membership check, which guests pass too, so people who are not owners can delete a workspace.
  keywords: [any member, guest, non-owner, not an owner, not owners, require_owner, share-link, share link]
  edits:
    - old: Both need `require_owner!` (`app/controllers/concerns/access.rb`), and the request also needs `require_recent_login!`.
      new: The request needs `require_member!` and `require_recent_login!` (`app/controllers/concerns/access.rb`), and cancelling needs `require_owner!`.
    - old: A member who is not an owner gets 403 on both routes.
      new: A user from another workspace gets 403 on both routes.
- id: missed-deadline
  reviewer: product-manager
  summary: A grace period of 30 days and backups of 28 keep content for 58 days, past the contract's 45.
  keywords: [58 days, 59 days, day 58, day 59, 45 days, 45-day]
  edits:
    - old: is set to 14 days later.
      new: is set to 30 days later.
    - old: If it ends during the 14 days,
      new: If it ends during the 30 days,
    - old: Database backups expire after 28 days, so the last copy is gone at most 43 days after the request, with a day allowed for the purge.
      new: Database backups expire by themselves after 28 days, so they need no step of their own.
    - old: cancelled on day 13
      new: cancelled on day 29
  also: [Our contract promises]
- id: undecided-failure
  reviewer: cto
  summary: What happens when a step of the irreversible purge fails is left open, and nothing resumes a half-purged workspace.
  keywords: [resum, stuck, half, partial, partly, undecided, unspecified, undefined, retry, retried, interrupted]
  edits:
    - old: An hourly job claims due workspaces, and resumes any that are `purging`, under an advisory lock for each. Every step can be repeated safely.
      new: An hourly job claims the `closing` workspaces that are due, and takes each through these steps once.
    - old: A step that fails ends the run for that workspace, and the next run starts it again from step 1. On-call is paged when one has been `purging` for a day.
      new: Errors from the outside services are caught and dealt with in the way that suits each case.
    - old: A purge that is interrupted after each step finishes on the next run, and a second workspace is untouched.
      new: A purge removes the workspace's content, and a second workspace is untouched.
