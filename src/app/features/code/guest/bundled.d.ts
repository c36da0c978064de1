/** A script with all that it imports, as text: see vite.config.ts. */
declare module "*?bundled" {
  const script: string;
  export default script;
}
