/** Each kind is also the name of its folder under personas/. */
export type PersonaKind = "design" | "preview" | "lenses";

/** One Markdown file: `id`, `name` and `focus` are its front matter. */
export interface Persona {
  id: string;
  name: string;
  /** Says in one line what the persona looks for. */
  focus: string;
  /** The text after the front matter. */
  brief: string;
  /** This is set for a design reviewer that the repository added, which reviews without being named in the config. */
  joinsDefaults?: boolean;
}
