import styles from "./Page.module.css";

export function Page({ title, lead, children }) {
  return (
    <div className={styles.page}>
      <title>{`${title} | Slow Kiln`}</title>
      <div className={styles.intro}>
        <h1>{title}</h1>
        {lead && <p className={styles.lead}>{lead}</p>}
      </div>
      {children}
    </div>
  );
}

export function Cards({ items }) {
  return (
    <div className={styles.cards}>
      {items.map(({ title, text }) => (
        <section key={title} className={styles.card}>
          <h2>{title}</h2>
          <p>{text}</p>
        </section>
      ))}
    </div>
  );
}

export function Actions({ children }) {
  return <div className={styles.actions}>{children}</div>;
}
