import { Navigate } from "react-router";
import { Button } from "../components/Button.jsx";
import { Actions, Page } from "../components/Page.jsx";
import { Table } from "../components/Table.jsx";
import { formatPrice } from "../data/products.js";
import { useShop } from "../state/shop.jsx";

const ORDERS = [
  { number: "1042", status: "On its way", total: 46 },
  { number: "0977", status: "Delivered", total: 80 },
];

export function Account() {
  const { user, signOut } = useShop();
  if (!user) return <Navigate to="/sign-in" replace />;
  const rows = ORDERS.map((order) => [order.number, order.status, formatPrice(order.total)]);
  return (
    <Page title="Your account" lead={`You are signed in as ${user}.`}>
      <Table caption="Recent orders" columns={["Order", "Status", "Total"]} rows={rows} />
      <Actions>
        <Button look="secondary" onClick={signOut}>
          Sign out
        </Button>
      </Actions>
    </Page>
  );
}
