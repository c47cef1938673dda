path: docs/plans/stornierung-design.md
title: Entwurf für die Online-Stornierung
description: |
  Patientinnen und Patienten sollen ihren Termin ohne Anruf und ohne Konto über einen Link in der Bestätigungsmail
  absagen können. Kurzfristige Absagen sollen weiter telefonisch laufen.
files:
  CONTRIBUTING.md: |
    # Mitarbeit

    - Namen und Behandlungsgründe dürfen nie in Protokollen oder URLs stehen.
    - Zeiten müssen in UTC gespeichert werden.
    - Tests dürfen nicht von der echten Uhr abhängen.
  src/termine.ts: |
    import { db, sendeBestaetigung } from "@praxis/basis";

    export interface Termin {
      /** Fortlaufend. */
      id: number;
      slotId: number;
      beginn: Date;
      email: string;
      status: "gebucht" | "storniert";
    }

    /** Ein Teilindex erlaubt je Slot nur einen Termin mit dem Status "gebucht". */
    export async function buche(slotId: number, beginn: Date, email: string): Promise<Termin> {
      const termin = await db.termine.insert({ slotId, beginn, email, status: "gebucht" });
      await sendeBestaetigung(termin);
      return termin;
    }

    export function freieTermine(ab: Date) {
      return db.query(
        "SELECT * FROM slots s WHERE beginn > $1 AND NOT EXISTS (SELECT 1 FROM termine WHERE slot_id = s.id AND status = 'gebucht')",
        [ab],
      );
    }
