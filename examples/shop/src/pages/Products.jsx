import { DropdownMenu } from "radix-ui";
import { useState } from "react";
import { Button } from "../components/Button.jsx";
import { Actions, Page } from "../components/Page.jsx";
import { ProductGrid } from "../components/ProductGrid.jsx";
import { products } from "../data/products.js";
import styles from "./Products.module.css";

const ORDERS = {
  Name: (a, b) => a.name.localeCompare(b.name),
  "Lowest price": (a, b) => a.price - b.price,
  "Highest price": (a, b) => b.price - a.price,
};

export function Products() {
  const [order, setOrder] = useState("Name");
  return (
    <Page title="The collection" lead="Six shapes that we have refined for ten years.">
      <Actions>
        <DropdownMenu.Root modal={false}>
          <DropdownMenu.Trigger asChild>
            <Button look="secondary">Sort by: {order}</Button>
          </DropdownMenu.Trigger>
          <DropdownMenu.Content className={styles.menu} align="start" sideOffset={4}>
            <DropdownMenu.RadioGroup value={order} onValueChange={setOrder}>
              {Object.keys(ORDERS).map((name) => (
                <DropdownMenu.RadioItem key={name} className={styles.item} value={name}>
                  {name}
                </DropdownMenu.RadioItem>
              ))}
            </DropdownMenu.RadioGroup>
          </DropdownMenu.Content>
        </DropdownMenu.Root>
      </Actions>
      <ProductGrid products={products.toSorted(ORDERS[order])} />
    </Page>
  );
}
