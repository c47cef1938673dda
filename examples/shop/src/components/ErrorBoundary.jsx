import { Component } from "react";
import { Page } from "./Page.jsx";

export class ErrorBoundary extends Component {
  state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  render() {
    if (!this.state.failed) return this.props.children;
    return <Page title="We dropped this one" lead="The page could not be shown. Please try again in a moment." />;
  }
}
