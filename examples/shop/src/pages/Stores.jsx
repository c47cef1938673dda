import { useEffect, useState } from "react";
import { Page } from "../components/Page.jsx";
import { Table } from "../components/Table.jsx";

const STORES = [
  ["Portland", "14 Alder Street", "10 am to 6 pm"],
  ["Seattle", "220 Pine Street", "11 am to 7 pm"],
  ["Oakland", "8 Grand Avenue", "10 am to 5 pm"],
];

export function Stores() {
  return (
    <Page title="Our stores" lead="Pick a piece up before you choose it.">
      <p>
        The time at our stores is <Clock />.
      </p>
      <Table caption="Open from Tuesday to Sunday" columns={["City", "Address", "Hours"]} rows={STORES} />
    </Page>
  );
}

function Clock() {
  const [now, setNow] = useState(() => new Date());
  useEffect(() => {
    const timer = setInterval(() => setNow(new Date()), 1000);
    return () => clearInterval(timer);
  }, []);
  return (
    <time dateTime={now.toISOString()}>{now.toLocaleTimeString("en-US", { timeZone: "America/Los_Angeles" })}</time>
  );
}
