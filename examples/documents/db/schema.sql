CREATE TABLE members (
  id      bigserial PRIMARY KEY,
  name    text NOT NULL,
  email   text NOT NULL UNIQUE,
  phone   text,
  address text
);

CREATE TABLE tools (
  id   bigserial PRIMARY KEY,
  name text NOT NULL
);

CREATE TABLE loans (
  id          bigserial PRIMARY KEY,
  tool_id     bigint NOT NULL REFERENCES tools,
  member_id   bigint NOT NULL REFERENCES members,
  due_at      timestamptz NOT NULL,
  returned_at timestamptz
);
