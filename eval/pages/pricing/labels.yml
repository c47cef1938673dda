- id: empty-headline
  summary: The headline and introduction never say what the product does or whom it is for.
  elements: ["#hero", "#headline", "#intro"]
  keywords: [vague, jargon, buzzword, abstract, never say, not say, "n't say", says nothing, what rota]
  edits:
    - old: Plan next week's shifts in ten minutes
      new: Unlock tomorrow's potential, together
    - old: Rota is the staff schedule for cafés and shops. Your team sees shifts on their phones, and hours go straight to payroll.
      new: Rota is the holistic platform that empowers forward-thinking organisations to reimagine what excellence can be.
- id: incomparable-prices
  summary: One plan is priced by the month and the other by person and week, so the dearer one looks cheaper.
  elements: ["#plans", "#small-plan", "#large-plan", "#small-price", "#large-price"]
  keywords: [units, per week, a week, weekly, per person, per-person, cheaper]
  edits:
    - old: £49 a month
      new: £1.15 per person a week
- id: broken-promise
  summary: The top of the page says that no card is needed, and the questions say that the card is charged automatically.
  elements: ["#hero", "#start", "#trial", "#trial-answer", "#trial-question", "#questions"]
  keywords: [contradict, conflict, full year, annual, automatically]
  edits:
    - old: We ask whether you want to carry on. Nothing is charged unless you add a card.
      new: The card that you gave at sign-up is charged automatically for a full year.
