path: docs/plans/rates-cache-design.md
title: Design for caching exchange rates
description: |
  Product pages call the exchange-rate provider on every view, which is slow and costs money. Cache the rates for
  display. Finance accepts displayed rates up to six hours old.
files:
  docs/architecture.md: |
    # Architecture

    Six identical Go servers behind a load balancer.

    - The rate that a customer is charged at must be fetched from the provider during that checkout.
    - A third party's outage must never stop a server from starting.
    - Every outgoing call must have a timeout.
  rates/client.go: |
    package rates

    import "context"

    // Table maps a currency code to its units per EUR.
    type Table map[string]float64

    // FetchRates makes one billed call, which returns every currency.
    func FetchRates(ctx context.Context) (Table, error) {
      var table Table
      err := getJSON(ctx, "/v2/latest?base=EUR", &table)
      return table, err
    }
  rates/http.go: |
    package rates

    import (
      "context"

      "example.com/platform/provider"
    )

    func getJSON(ctx context.Context, path string, into any) error {
      return provider.Client("rates").GetJSON(ctx, path, into)
    }
  shop/price.go: |
    package shop

    import (
      "context"

      "example.com/platform/money"
      "example.com/store/rates"
    )

    // DisplayPrice is for product pages only.
    func DisplayPrice(ctx context.Context, cents int64, currency string) string {
      table, err := rates.FetchRates(ctx)
      rate, ok := table[currency]
      if err != nil || !ok {
        return money.Format(cents, "EUR")
      }
      return "about " + money.Format(money.Convert(cents, rate, currency), currency)
    }
