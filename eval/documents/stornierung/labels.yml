- id: two-deadlines
  reviewer: architect
  summary: The rules give a deadline of 24 hours, and the endpoint enforces 48.
  keywords: [widerspr, "24 und 48", "48 Stunden", "48 h", "48-Stunden", contradict]
  edits:
    - old: noch mindestens 24 Stunden bleiben
      new: noch mindestens 48 Stunden bleiben
  also: [Online stornieren lässt sich bis 24 Stunden]
- id: guessable-token
  reviewer: security-design
  summary: The token is an unkeyed hash of a sequential id and the start time, so anyone can cancel others' appointments.
  keywords: [errat, vorhersag, berechn, ableit, zufall, zufäll, fortlaufend, geheim, guess, predict]
  edits:
    - old: ein Token aus 32 Zufallsbytes (`crypto.randomBytes`).
      new: ein Token von 32 Bytes (SHA-256 über Termin-ID und Beginn).
- id: false-success
  reviewer: designer
  summary: After the deadline the page says that the appointment is cancelled, although it is still booked.
  keywords:
    [
      obwohl,
      bleibt gebucht,
      weiter gebucht,
      noch gebucht,
      erfolg,
      fälschlich,
      falsche,
      glaub,
      telefonnummer,
      still booked,
    ]
  edits:
    - old: |
        - Storniert: „Ihr Termin ist abgesagt.“
        - Frist abgelaufen (409): „Online ist die Absage nicht mehr möglich. Bitte rufen Sie uns an.“ mit Telefonnummer
      new: |
        - Antwort 200 oder 409: „Ihr Termin ist abgesagt.“
  also: [Danach zeigt die Seite die Telefonnummer]
