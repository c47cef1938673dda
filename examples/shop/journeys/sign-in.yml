title: Sign in
steps:
  - open: /sign-in
  - fill: Email
    with: ada@example.com
  - fill: Password
    with: ${SHOP_PASSWORD}
  - click: Sign in
  - see: Recent orders
