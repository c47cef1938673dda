import { Page } from "../components/Page.jsx";

export function NotFound() {
  return <Page title="Page not found" lead="There is nothing at this address." />;
}
