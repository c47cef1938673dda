path: docs/plans/order-webhooks-design.md
title: Design for order webhooks
description: |
  Merchants poll us for orders. Call their systems when an order is paid or cancelled. They need to register endpoints
  by API, verify that a call came from us and see what was delivered. A receiver that is down for a day must not miss
  events, and the merchant should hear from us when we give up.
files:
  AGENTS.md: |
    # Rules

    - API fields must be snake_case, and times RFC 3339 in UTC.
    - Errors must be `{"code": ..., "message": ...}`.
    - Secrets that we need to read back must be stored through `app/vault.py`.
    - Background work must go through `app/jobs.py`.
  app/http.py: |
    import httpx

    from platform_lib.net import PublicOnlyTransport

    # Runs inside the cluster, where the billing and admin services answer without authentication.
    default_client = httpx.Client()

    # Resolves the host, refuses every address that is not public, and connects to the address that it checked.
    public_client = httpx.Client(transport=PublicOnlyTransport(), follow_redirects=False)
  app/jobs.py: |
    MAX_RUNNING_PER_GROUP = 5


    def enqueue(tx, queue: str, name: str, args: dict, run_at=None, group: str | None = None) -> None:
        """Adds a row to the jobs table in `tx`. Workers poll each second, and rerun the job of a worker that died."""
        tx.insert("jobs", queue=queue, name=name, args=args, run_at=run_at or tx.now(), group=group)
  app/orders.py: |
    from platform_lib.db import transaction


    def mark_paid(order_id: str) -> None:
        with transaction() as tx:
            order = tx.lock("orders", order_id)
            if order.status == "open":
                tx.update(order, status="paid")


    def cancel(order_id: str) -> None:
        with transaction() as tx:
            order = tx.lock("orders", order_id)
            if order.status != "cancelled":
                tx.update(order, status="cancelled")
  app/api.py: |
    from platform_lib.api import Forbidden, cursor_page, rate_limited_key


    def require_scope(request, scope: str):
        """Returns the key's shop. Each key may make 120 requests a minute."""
        key = rate_limited_key(request, per_minute=120)
        if scope not in key.scopes:
            raise Forbidden("missing_scope")
        return key.shop


    def paginate(request, query):
        return cursor_page(query, cursor=request.args.get("cursor"), size=50)
  app/vault.py: |
    from platform_lib.kms import decrypt, encrypt


    def seal(plain: bytes) -> bytes:
        return encrypt("app-secrets", plain)


    def unseal(sealed: bytes) -> bytes:
        return decrypt("app-secrets", sealed)
