import { useEffect } from "react";
import { Link, NavLink, Outlet, useLocation } from "react-router";
import { useShop } from "../state/shop.jsx";
import { ErrorBoundary } from "./ErrorBoundary.jsx";
import styles from "./Layout.module.css";
import { ThemeToggle } from "./ThemeToggle.jsx";

export function Layout() {
  const { pathname } = useLocation();
  const { count, user } = useShop();
  useEffect(() => {
    if (pathname) window.scrollTo(0, 0);
  }, [pathname]);

  return (
    <div className={styles.shell}>
      <a className={styles.skip} href="#content">
        Skip to content
      </a>
      <header className={styles.header}>
        <Link className={styles.brand} to="/">
          Slow Kiln
        </Link>
        <nav className={styles.links} aria-label="Main">
          <NavLink to="/products">Shop</NavLink>
          <NavLink to="/about">About</NavLink>
          <NavLink to="/stores">Stores</NavLink>
          {user ? <NavLink to="/account">Account</NavLink> : <NavLink to="/sign-in">Sign in</NavLink>}
          <NavLink to="/cart">Cart ({count})</NavLink>
        </nav>
        <ThemeToggle />
      </header>
      <main id="content" className={styles.content}>
        <ErrorBoundary key={pathname}>
          <Outlet />
        </ErrorBoundary>
      </main>
      <footer className={styles.footer}>
        <p>Slow Kiln is a demo. Nothing here is for sale.</p>
        <nav className={styles.links} aria-label="Support">
          <NavLink to="/help">Help</NavLink>
          <NavLink to="/contact">Contact</NavLink>
        </nav>
      </footer>
    </div>
  );
}
