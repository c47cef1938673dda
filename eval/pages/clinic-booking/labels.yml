- id: useless-error
  summary: The message gives a code, and says neither what happened nor what to do.
  elements: ["#notice", "#when"]
  keywords: [error code, "409", cryptic, jargon, technical, precondition]
  edits:
    - old: The time that you chose, Tuesday at 09:30, has just been taken. Please choose another below.
      new: "Operation rejected: resource precondition not met (E409)."
- id: intrusive-questions
  summary: Booking an eye test requires a passport number and household income, with no reason given.
  elements: ["#details", "#details-note", "#passport", "#passport-label", "#income", "#income-label", "#booking"]
  keywords: [passport, income, intrusive, invasive]
  edits:
    - old: <label for="email">
      new: |-
        <label for="passport" id="passport-label">Passport number</label>
                <input id="passport" name="passport" autocomplete="off" required>
                <label for="income" id="income-label">Yearly household income</label>
                <input id="income" name="income" inputmode="numeric" autocomplete="off" required>
                <label for="email">
