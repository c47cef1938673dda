// One small feature, as spec-kit, OpenSpec and Kiro each write it.
import { FLAW } from "./story.js";

export const SPEC_KIT = "specs/001-export";
export const OPENSPEC = "openspec/changes/add-export";
export const KIRO = ".kiro/specs/export";

export const GUARDED = "The server checks that each invoice belongs to the signed-in account.";

export const SPEC = `# Feature Specification: Invoice export

### User Story 1 - Download a month (Priority: P1)

An accountant downloads the invoices of one month.

### User Story 2 - Choose the columns (Priority: P2)

An accountant leaves out the columns that the books lack.
`;

export const PLAN = `# Implementation Plan: Invoice export

## Summary

A route streams the rows as CSV.
${GUARDED}
`;
export const FLAWED_PLAN = PLAN.replace(GUARDED, FLAW);

export const TASKS = `# Tasks: Invoice export

## Phase 1: Download

- [ ] T001 [US1] Add the route

## Phase 2: Columns

- [ ] T002 [P] [US2] Add the picker

## Notes

Commit after each task.
`;

export const DELTA = `## ADDED Requirements

### Requirement: Export

The system SHALL export invoices as CSV.

#### Scenario: One month

- **WHEN** an accountant asks for a month
- **THEN** its invoices are downloaded
`;

export const inFolder = (folder: string, files: Record<string, any>) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

export const specKit = (files = {}, folder = SPEC_KIT) =>
  inFolder(folder, { "spec.md": SPEC, "plan.md": PLAN, "tasks.md": TASKS, ...files });

export const openspec = (files = {}, folder = OPENSPEC) =>
  inFolder(folder, {
    "proposal.md": "## Why\n\nAccountants copy invoices by hand.\n",
    "design.md": PLAN,
    "specs/export/spec.md": DELTA,
    "tasks.md": "## 1. Server\n\n- [ ] 1.1 Add the route\n\n## 2. Page\n\n- [ ] 2.1 Add the button\n",
    ...files,
  });

export const kiro = (files = {}) =>
  inFolder(KIRO, {
    "requirements.md":
      "# Requirements Document\n\n### Requirement 1\n\n1. WHEN asked THEN it SHALL export\n2. IF empty THEN it SHALL say so\n\n### Requirement 2\n\n1. WHEN asked THEN it SHALL drop a column\n",
    "design.md": `# Design Document\n\n## Overview\n\n${GUARDED}\n`,
    "tasks.md":
      "# Implementation Plan\n\n- [ ] 1. Add the route\n- [ ] 1.1 Stream it\n  - _Requirements: 1.1, 1.2_\n- [ ] 2. Add the picker\n  - _Requirements: 2.1_\n",
    ...files,
  });
