/** The build embeds a table as a string. */
declare module "*.tsv?raw" {
  const text: string;
  export default text;
}
