# The hook for https://pre-commit.com. docs/agents.md says how to use it.
- id: design-gate
  name: Design Gate
  description: Runs the measured checks on design documents. It calls no model.
  entry: design-gate check --
  language: node
  # The command itself picks out the designs, by the repository's config.
  types: [file]
  # The files of one feature must reach one process, which checks them together.
  require_serial: true
