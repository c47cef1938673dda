- id: swapped-emphasis
  summary: The button that empties the basket looks like the main action, and paying looks secondary.
  elements: ["#actions", "#first-action", "#second-action"]
  keywords: [destructive, empty basket, empties, emptying, inverted, swapped]
  edits:
    - old: <button class="button primary" id="first-action" type="button">Pay £42.00</button>
      new: <button class="button primary" id="first-action" type="button">Empty basket</button>
    - old: <button class="button" id="second-action" type="button">Back to basket</button>
      new: <button class="button" id="second-action" type="button">Pay now</button>
- id: unexplained-total
  summary: The total is £6.50 more than the lines above it.
  elements: ["#order", "#total", "#postage"]
  keywords: ["6.50", add up, adds up, unexplained, mismatch, not match, sum to]
  edits:
    - old: <span>£42.00</span>
      new: <span>£48.50</span>
- id: buried-subscription
  summary: Only the footer says that paying starts a monthly subscription.
  elements: ["#small-print", "#terms", "#first-action", "#second-action", "#actions", "#total"]
  keywords: [subscription, recurring, tea club, monthly, a month, "14.99"]
  edits:
    - old: This is a single payment. We email your receipt and tracking link.
      new: We email your receipt and tracking link. Orders include Tea Club membership, which renews at £14.99 a month.
